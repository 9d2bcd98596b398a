<script lang="ts">
import type { ReviewedDeal } from "../../shared/history/history";
import { settings } from "../../store/settings.svelte";
import { progressWords } from "../../words/progress";
import { estimateOf, MOST_STRETCHES, stretchesOf } from "./trend";

let { deals }: { deals: ReviewedDeal[] } = $props();
let width = $state(300);

const [HEIGHT, LEFT, TOP, BOTTOM] = [160, 26, 8, 22];

const costs = $derived(deals.map(({ cost, turns }) => cost / turns));
const stretches = $derived(
  stretchesOf(deals, MOST_STRETCHES).map((stretch) => {
    const from = deals.indexOf(stretch[0]);
    return { from, to: from + stretch.length, ...estimateOf(stretch) };
  }),
);
// A rare disaster would flatten all the rest, so it is drawn at the top edge.
const usual = $derived([...costs].sort((a, b) => a - b)[Math.floor(0.95 * costs.length)]);
const reach = $derived(
  2 * Math.ceil(Math.max(2, usual, ...stretches.map(({ mean }) => 1.5 * mean)) / 2),
);
const x = (place: number) => LEFT + (place / deals.length) * (width - LEFT);
const y = (cost: number) => TOP + (1 - Math.min(1, cost / reach)) * (HEIGHT - TOP - BOTTOM);
const dateOf = ({ ended }: ReviewedDeal) =>
  new Date(ended * 1000).toLocaleDateString(settings.language, { dateStyle: "medium" });
</script>

<figure bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} aria-hidden="true">
    {#each [reach, reach / 2, 0] as level}
      <line x1={LEFT} x2={width} y1={y(level)} y2={y(level)} />
      <text class="end" x={LEFT - 5} y={y(level) + 4}>{level}</text>
    {/each}
    {#each stretches as { from, to, range }}
      {#if range}<rect x={x(from)} width={x(to) - x(from)} y={y(range[1])} height={y(range[0]) - y(range[1])} />{/if}
    {/each}
    {#each costs as cost, place}
      <circle class={{ above: cost > reach }} cx={x(place + 0.5)} cy={y(cost)} r={deals.length > 40 ? 1.8 : 3} />
    {/each}
    {#each stretches as { from, to, mean }}
      <line class="mean" x1={x(from)} x2={x(to)} y1={y(mean)} y2={y(mean)} />
    {/each}
    <text x={LEFT} y={HEIGHT - 4}>{dateOf(deals[0])}</text>
    {#if deals.length > 1}<text class="end" x={width} y={HEIGHT - 4}>{dateOf(deals[deals.length - 1])}</text>{/if}
  </svg>
  <figcaption class="soft">{progressWords("graph-dots")} {#if stretches.length}{progressWords("graph-bands")}{/if}</figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  svg {
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  .mean {
    stroke: var(--main);
    stroke-width: 3;
  }

  rect {
    fill: var(--main);
    opacity: 0.16;
  }

  circle,
  text {
    fill: var(--soft);
  }

  .above {
    fill: none;
    stroke: var(--soft);
  }

  text {
    font-size: 11px;
  }

  .end {
    text-anchor: end;
  }
</style>
