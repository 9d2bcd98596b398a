<script lang="ts">
import type { Pad } from "../../api/types";
import Scores from "../../shared/scores/Scores.svelte";
import Graph from "../../ui/Graph.svelte";
import { figure, t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { namesOn } from "./model/words";

/** Deal by deal, as a table and as a graph. Only the keeper can `correct` one. */
let { pad, correct }: { pad: Pad; correct?: (number: number) => void } = $props();
const names = $derived(namesOn(pad));

const levels = $derived.by(() => {
  const [totals, limit] = [
    pad.totals.flat().filter((total) => total !== null),
    pad.match.limit ?? 0,
  ];
  const highest = Math.max(10, ...totals);
  // A label just above the limit's would run into it.
  const top = highest > limit ? Math.ceil(Math.max(highest, 1.15 * limit) / 10) * 10 : limit;
  const bottom = Math.min(0, ...totals);
  return [top, limit || Math.round((top + bottom) / 2), bottom];
});
</script>

<div>
  <Scores state={pad} {names} foot={[[t("total"), pad.score.totals]]} joiners={pad.changes.filter(({ joins }) => joins)}>
    {#snippet heading(number)}
      {#if correct}
        <button class="button" aria-label={padWords("correct", { number })} onclick={() => correct(number)}>{number}</button>
      {:else}
        {number}
      {/if}
      {#if pad.results[number - 1].ending === "kalooki"}<small class="soft">{padWords("kalooki")}</small>{/if}
      {#if pad.corrected.includes(number)}<small class="soft">{padWords("corrected")}</small>{/if}
    {/snippet}
  </Scores>
</div>
{#if correct}<p class="soft">{padWords("how-to-correct")}</p>{/if}
<Graph graph={pad.totals} {names} {levels} limit={pad.match.limit} caption={padWords("graph")} written={figure} />

<style>
  /* An evening's sheet is longer than the screen. */
  div :global(thead th) {
    position: sticky;
    top: 0;
    background: var(--page);
  }

  div :global(tbody th) {
    padding: 2px 0;
  }

  .button {
    padding: 0;
    color: var(--main);
    font-size: 1rem;
  }

  small.soft {
    font-size: 0.7rem;
  }
</style>
