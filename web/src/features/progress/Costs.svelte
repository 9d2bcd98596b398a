<script lang="ts">
import { FACTS } from "../../api/facts";
import type { Person } from "../../shared/history/games";
import { dealsToReview, reviewedDeals } from "../../shared/history/history";
import { kindOf } from "../../words/coach";
import { t } from "../../words/i18n";
import { progressWords, tenths } from "../../words/progress";
import CostGraph from "./CostGraph.svelte";
import { commonestMistake } from "./tally";
import {
  costATurn,
  type Estimate,
  estimateOf,
  FEWEST_FOR_RANGE,
  FEWEST_FOR_TREND,
  nearestLevel,
  stretchesOf,
  trendOf,
} from "./trend";

let { person, working }: { person: Person; working: boolean } = $props();

/** Only this many recent deals are searched for a level and a common mistake, as people improve. */
const RECENT = 30;

const wanted = $derived(dealsToReview(person).length);
const reviewed = $derived(reviewedDeals(person));
const deals = $derived(reviewed.filter(({ turns }) => turns));
const reviewing = $derived(working && reviewed.length < wanted);
const recent = $derived(deals.slice(-RECENT));
const habit = $derived(commonestMistake(recent));
</script>

{#snippet average(name: string, { mean, range }: Estimate)}
  <div class="average">
    <span>{name}</span>
    <span>
      <b>{tenths(mean)}</b>
      {#if range}<span class="soft">({tenths(range[0])}–{tenths(range[1])})</span>{/if}
    </span>
  </div>
{/snippet}

{#if recent.length && !reviewing}
  {const level = $derived(recent.length >= FEWEST_FOR_RANGE ? nearestLevel(costATurn(recent), FACTS.costs_a_turn) : null)}
  <p class="panel verdict" data-level={level}>
    {level ? progressWords("level", { level: t(`level-${level}`) }) : progressWords("level-too-few", { count: FEWEST_FOR_RANGE - recent.length })}
  </p>
{/if}
{#if wanted}
  <section class="panel stack" data-costs aria-busy={reviewing}>
    <h2>{progressWords("cost")}</h2>
    <p class="soft">{progressWords("cost-explained")}</p>
    {#if reviewing}
      <label class="stack">
        {progressWords("reviewing", { done: reviewed.length, all: wanted })}
        <progress value={reviewed.length} max={wanted}></progress>
      </label>
    {:else if deals.length}
      <!-- Not while reviews arrive: testing after each one would raise the false positives. -->
      {const trend = $derived(trendOf(deals))}
      <p class={["verdict", trend]} data-trend={trend}>
        {progressWords(`trend-${trend}`, { count: FEWEST_FOR_TREND - deals.length })}
      </p>
    {/if}
    {#if deals.length}
      <CostGraph {deals} />
      <div>
        {#if deals.length < FEWEST_FOR_TREND}
          {@render average(progressWords("all-deals", { count: deals.length }), estimateOf(deals))}
        {:else}
          {#each stretchesOf(deals, 2) as half, later}
            {@render average(progressWords(later ? "later-deals" : "earlier-deals", { count: half.length }), estimateOf(half))}
          {/each}
        {/if}
      </div>
    {/if}
  </section>
{/if}
{#if recent.length && !reviewing}
  <section class="panel stack" data-habit={habit?.worst.reason ?? "none"}>
    <h2>{progressWords("habit")}</h2>
    {#if habit}
      <p class="verdict">{kindOf(habit.worst.reason)}</p>
      <p>{progressWords("habit-counted", { deals: habit.deals, all: recent.length, points: Math.round(habit.cost) })}</p>
      {const { table, deal, turn } = $derived(habit.worst)}
      <a class="button" href="/t/{table}/deals/{deal}/turns/{turn}">{progressWords("habit-example")}</a>
    {:else}
      <p>{progressWords("no-habit")}</p>
    {/if}
  </section>
{/if}

<style>
  .verdict {
    font-weight: 600;
  }

  .verdict::first-letter {
    text-transform: uppercase;
  }

  .better {
    color: var(--good);
  }

  .average {
    display: flex;
    gap: 0.75rem;
    justify-content: space-between;
  }

  .average > :last-child {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  progress {
    width: 100%;
    accent-color: var(--main);
  }
</style>
