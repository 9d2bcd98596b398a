<script lang="ts">
import { figure, namesOf, t } from "../app/i18n";
import type { State } from "../server/types";
import { staysWhole } from "./columns";
import { isSingleDeal, rebuysAfter } from "./scores";

let { state }: { state: State } = $props();
const { score, earlier, match } = $derived(state);
const finished = $derived(state.status === "finished");
const names = $derived(namesOf(state.seats, state.seat));
</script>

{#snippet row(label: string, values: (number | string)[])}
  <tr>
    <th scope="row">{label}</th>
    {#each values as value}<td>{figure(value)}</td>{/each}
  </tr>
{/snippet}

<table class={{ five: names.length > 4 }}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("score-sheet")}</span></th>
      {#each names as name}
        <th scope="col" class={{ short: staysWhole(name, names) }}><bdi>{name}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each state.results as { penalties, ending }, deal}
      <tr>
        <th scope="row">
          <a href="/t/{state.table}/deals/{deal + 1}">{t("deal", { number: deal + 1 })}</a>
          {#if ending === "kalooki" && state.rules.kalooki_doubles}<small class="soft">{t("doubled")}</small>{/if}
        </th>
        {#each penalties as points}<td>{ending === "void" ? "–" : figure(points ?? "–")}</td>{/each}
      </tr>
      {const rebuys = $derived(rebuysAfter(state, deal))}
      {#if rebuys.length}
        <tr class="rebuy">
          <th scope="row">{t("rebuy")}</th>
          {#each names as _, seat}
            {const rebuy = $derived(rebuys.find((made) => made.seat === seat))}
            <td>{#if rebuy}{rebuy.passed} <br />→ {figure(rebuy.total)}{/if}</td>
          {/each}
        </tr>
      {/if}
    {/each}
  </tbody>
  <tfoot>
    {#if !isSingleDeal(state)}
      {@render row(t("total"), score.totals)}
      {#if finished}
        {@render row(t("place"), score.places)}
      {:else if match.rebuys}
        {@render row(t("rebuys-left"), score.rebuys.map((used, seat) => (score.out.includes(seat) ? "–" : match.rebuys - used)))}
      {/if}
    {/if}
    {#if earlier.matches}
      {const wins = $derived(earlier.wins.map((won, seat) => won + Number(finished && score.places[seat] === 1)))}
      {@render row(t("all-points"), earlier.totals.map((total, seat) => total + score.totals[seat]))}
      {@render row(t("all-wins"), wins)}
    {/if}
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.35rem 0.15rem;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }

  th:first-child {
    font-weight: 400;
    line-height: 1.15;
    text-align: left;
  }

  a {
    line-height: 1.45;
    white-space: nowrap;
  }

  .rebuy {
    background: var(--glow-soft);
  }

  /* Names wrap rather than being cut, since they may differ only at the end. */
  thead th {
    padding-left: 0.35rem;
    font-size: 0.8rem;
    line-height: 1.15;
    vertical-align: bottom;
  }

  /* Or a long name beside it would squeeze it until it broke. */
  .short bdi {
    overflow-wrap: normal;
  }

  @media (max-width: 480px) {
    .five,
    .five small {
      font-size: 0.8rem;
    }

    .five td {
      width: 15%;
    }

    .five thead th {
      padding: 0.35rem 0 0.35rem 0.2rem;
      font-size: 0.7rem;
    }
  }

  tfoot {
    font-weight: 700;
  }
</style>
