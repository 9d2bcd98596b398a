<script lang="ts">
import { type Snippet, tick } from "svelte";
import { figure, t } from "../../words/i18n";
import { shortened } from "./columns";
import { rebuysAfter, type Scored } from "./scores";

/** A row for each deal and each re-buy, and then the rows of the `foot`. */
type Props = {
  state: Scored;
  names: string[];
  heading: Snippet<[number]>;
  foot: [label: string, values: (number | string)[]][];
  /** Rows for those who joined `after` so many deals, with their starting `total`. */
  joiners?: { after: number; seat: number; total: number }[];
};
let { state: scored, names, heading, foot, joiners = [] }: Props = $props();
const headings = $derived(shortened(names));
let table: HTMLElement;
let room = $state(0);
/** Names that do not fit side by side are turned, as on paper, since a broken one is hard to read. */
let turned = $state(false);

$effect(() => {
  if (!room || !headings || !foot) return;
  turned = false;
  void tick().then(() => (turned = table?.offsetWidth > room + 1));
});
</script>

{#snippet joining(deals: number)}
  {#each joiners.filter(({ after }) => after === deals) as joiner}
    <tr class="rebuy">
      <th scope="row">{t("joins-at")}</th>
      {#each names as _, seat}<td>{seat === joiner.seat ? figure(joiner.total) : ""}</td>{/each}
    </tr>
  {/each}
{/snippet}

<div bind:clientWidth={room}>
<table bind:this={table} class={{ five: names.length > 4, turned }}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t("score-sheet")}</span></th>
      {#each headings as name, seat}
        <th scope="col" title={names[seat]}><bdi>{name}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each scored.results as { penalties, ending, winner }, deal}
      <tr>
        <th scope="row">{@render heading(deal + 1)}</th>
        {#each penalties as points, seat}<td class={{ winner: seat === winner }}>{ending === "void" ? "–" : figure(points ?? "–")}</td>{/each}
      </tr>
      {const rebuys = $derived(rebuysAfter(scored, deal))}
      {#if rebuys.length}
        <tr class="rebuy">
          <th scope="row">{t("rebuy")}</th>
          {#each names as _, seat}
            {const rebuy = $derived(rebuys.find((made) => made.seat === seat))}
            <td>{#if rebuy}{rebuy.passed} <br />→ {figure(rebuy.total)}{/if}</td>
          {/each}
        </tr>
      {/if}
      {@render joining(deal + 1)}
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
</div>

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

  bdi {
    overflow-wrap: normal;
  }

  .turned bdi {
    display: inline-block;
    max-height: 8em;
    text-align: start;
    rotate: 180deg;
    writing-mode: vertical-rl;
  }

  @media (max-width: 480px) {
    .five,
    .five :global(small.soft) {
      font-size: 0.8rem;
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
