<script lang="ts">
import type { Shapes } from "../../api/types";
import { me } from "../../backend/person.svelte";
import { clubWords } from "../../words/club";
import { decimal } from "../../words/i18n";

/** The `most` best, and me wherever I am. With no `most`, it has every row and figure. */
let { rows, most }: { rows: Shapes["StandingRow"][]; most?: number } = $props();
const played = $derived(rows.filter(({ matches }) => matches));
const COLUMNS = ["matches", "wins", "rating"] as const;
</script>

{#if played.length}
  <table class="figures" data-standings>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{clubWords("player")}</span></th>
        {#each COLUMNS as column}<th scope="col">{clubWords(column)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each played as row, place (row.person)}
        {#if !most || place < most || row.person === me.person}
          <tr class={{ mine: row.person === me.person, continued: !most }}>
            <th class="name" scope="row">{place + 1}. {row.face} <bdi>{row.name}</bdi></th>
            {#each COLUMNS as column}<td>{row[column]}</td>{/each}
          </tr>
          {#if !most}
            <tr><td class="soft" colspan="4">{clubWords("per-deal", { points: decimal(row.points / row.deals), count: row.kalookis })}</td></tr>
          {/if}
        {/if}
      {/each}
    </tbody>
  </table>
{:else}
  <p class="soft">{clubWords("no-matches")}</p>
{/if}

<style>
  /* The name gets what the numbers leave. */
  .name {
    max-width: 0;
  }

  thead tr th {
    padding-left: 0.35rem;
    font-size: 0.72rem;
  }

  .continued > * {
    padding-bottom: 0;
    border: 0;
  }

  .soft {
    padding-left: 0;
    text-align: left;
  }
</style>
