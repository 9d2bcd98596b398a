<script lang="ts">
import type { Snippet } from "svelte";
import { figure, t } from "../../words/i18n";
import { shortened, staysWhole } from "./columns";
import { rebuysAfter, type Scored } from "./scores";

/** A row for each deal and each re-buy, and then the rows of the `foot`. */
type Props = {
  state: Scored;
  names: string[];
  heading: Snippet<[number]>;
  foot: [label: string, values: (number | string)[]][];
};
let { state, names, heading, foot }: Props = $props();
const headings = $derived(shortened(names));
</script>

<table class={{ five: names.length > 4, six: names.length > 5 }}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("score-sheet")}</span></th>
      {#each headings as name, seat}
        <th scope="col" class={{ short: staysWhole(name, headings) }} title={names[seat]}><bdi>{name}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each state.results as { penalties, ending, winner }, deal}
      <tr>
        <th scope="row">{@render heading(deal + 1)}</th>
        {#each penalties as points, seat}<td class={{ winner: seat === winner }}>{ending === "void" ? "–" : figure(points ?? "–")}</td>{/each}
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
    {#each foot as [label, values]}
      <tr>
        <th scope="row">{label}</th>
        {#each values as value}<td>{figure(value)}</td>{/each}
      </tr>
    {/each}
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

  .winner {
    color: var(--good);
    font-weight: 700;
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
    .five :global(small.soft) {
      font-size: 0.8rem;
    }

    .five td {
      width: 15%;
    }

    .six td {
      width: 14%;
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
