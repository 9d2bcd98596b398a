<script lang="ts">
import type { Shapes } from "../../api/types";
import { me } from "../../backend/person.svelte";
import { clubWords } from "../../words/club";
import { decimal } from "../../words/i18n";
import { namesApart } from "./names";

/** The `most` best, and me wherever I am. With no `most`, it has every row and column. */
let { rows, most }: { rows: Shapes["StandingRow"][]; most?: number } = $props();
const played = $derived(rows.filter(({ matches }) => matches));
const names = $derived(namesApart(rows));
const columns = $derived(
  most
    ? (["matches", "wins", "rating"] as const)
    : (["matches", "wins", "a-deal", "kalookis", "rating"] as const),
);
</script>

{#if played.length}
  <table class={["figures", { wide: !most }]} data-standings>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{clubWords("player")}</span></th>
        {#each columns as column}<th scope="col">{clubWords(column)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each played as row, place (row.person)}
        {#if !most || place < most || row.person === me.person}
          <tr class={{ mine: row.person === me.person }}>
            <th scope="row">{place + 1}.&nbsp;<bdi>{names[row.person]}</bdi></th>
            {#each columns as column}<td>{column === "a-deal" ? decimal(row.points / row.deals) : row[column]}</td>{/each}
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
{:else}
  <p class="soft">{clubWords("no-matches")}</p>
{/if}

<style>
  @media (max-width: 480px) {
    .wide {
      font-size: 0.85rem;
    }

    .wide thead th {
      padding-left: 0.25rem;
      font-size: 0.66rem;
    }
  }
</style>
