<script lang="ts">
import { signed, t } from "../words/i18n";

/** A line for each seat: margins around zero, or totals if `levels` is given. `at` marks a turn. */
type Props = {
  graph: (number | null)[][];
  names: string[];
  at?: number;
  seat?: number;
  /** The three values that get a grid line and a label, from top to bottom. */
  levels?: number[];
  limit?: number | null;
  caption?: string;
  /** How many points make one step of the numbers along the bottom. */
  perNumber?: number;
  written?: (value: number) => string;
};
let {
  graph,
  names,
  at,
  seat,
  levels,
  limit,
  caption,
  perNumber = 1,
  written = signed,
}: Props = $props();
let width = $state(320);

const [LEFT, BELOW, MOST_NUMBERS] = [34, 14, 8];
const DASHES = ["7 4", "2 4", "10 3 2 3", "4 2", "16 4", "none"];
/** For lines of which none is one's own. Each stands out on a light page and on a dark one. */
const INKS = ["#d55e00", "#1f83d6", "#009e73", "#c2559c", "#a88400", "#8a6be0"];

const reach = $derived(
  Math.ceil(Math.max(20, ...graph.flat().map((v) => Math.abs(v ?? 0))) / 10) * 10,
);
const marked = $derived(levels ?? [reach, 0, -reach]);
const height = $derived(levels ? 190 : 130);
const x = (turn: number) => LEFT + (turn / (graph.length - 1)) * (width - LEFT - 6);
const y = (value: number) => 8 + ((marked[0] - value) / (marked[0] - marked[2])) * (height - 16);
const numbers = $derived.by(() => {
  const last = Math.floor((graph.length - 1) / perNumber);
  const step = Math.max(1, Math.ceil(last / MOST_NUMBERS));
  return Array.from({ length: Math.floor(last / step) }, (_, place) => (place + 1) * step);
});
const playing = $derived(
  names.map((_, other) => other).filter((other) => graph.some((values) => values[other] !== null)),
);
</script>

{#snippet line(other: number, points: string)}
  <polyline
    class={{ own: other === seat, inked: seat === undefined }}
    style:--ink={INKS[other % INKS.length]}
    stroke-dasharray={other === seat ? undefined : DASHES[(other + Math.floor(other / INKS.length)) % DASHES.length]}
    {points}
  />
{/snippet}

<figure bind:clientWidth={width}>
  <figcaption class="soft">{caption ?? t("graph")}</figcaption>
  <svg viewBox="0 0 {width} {height + BELOW}" height={height + BELOW} aria-hidden="true">
    {#each numbers as number}
      <text class="number" x={x(number * perNumber)} y={height + BELOW - 3}>{number}</text>
    {/each}
    {#each new Set(marked) as level}
      <line class={{ limit: level === limit }} x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
      <text x={LEFT - 5} y={y(level) + 4}>{written(level)}</text>
    {/each}
    {#if at !== undefined}<line class="now" x1={x(at)} x2={x(at)} y1="0" y2={height} />{/if}
    {#each playing as other}
      {@render line(other, graph.flatMap((values, turn) => (values[other] === null ? [] : `${x(turn)},${y(values[other])}`)).join(" "))}
    {/each}
  </svg>
  <ul class="plain row soft">
    {#each playing as other}
      <li>
        <svg width="26" height="8" aria-hidden="true">
          {@render line(other, "0,4 26,4")}
        </svg>
        <bdi>{names[other]}</bdi>
        {#if at}{written(graph[at][other] ?? 0)}{/if}
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    margin: 0;
  }

  figure > svg {
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  .now {
    stroke: var(--glow);
    stroke-width: 3;
  }

  text {
    fill: var(--soft);
    font-size: 11px;
    text-anchor: end;
  }

  .number {
    text-anchor: middle;
  }

  polyline {
    fill: none;
    stroke: var(--soft);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .inked {
    stroke: var(--ink);
    stroke-width: 2.5;
  }

  .limit {
    stroke: var(--bad);
  }

  .own {
    stroke: var(--main);
    stroke-width: 3;
  }
</style>
