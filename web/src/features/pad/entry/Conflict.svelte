<script lang="ts">
import type { Pad } from "../../../api/types";
import { ask } from "../../../backend/ask";
import Loading from "../../../ui/Loading.svelte";
import { padWords } from "../../../words/pad";
import { dealInWords } from "../model/words";
import { type Draft, type Entering, losersIn, toSend } from "./entering.svelte";

/** Another device has changed the deal that is being entered. Both are shown in the same words. */
type Props = { pad: Pad; draft: Draft; entering: Entering; onkeep: (number: number) => void };
let { pad, draft, entering, onkeep }: Props = $props();
const theirs = $derived(pad.results[draft.number - 1]);
const isWhole = $derived(
  losersIn(pad, draft).every((seat) => (draft.hands[seat] ?? null) !== null),
);
const next = $derived(pad.results.length + 1);

async function scoreMine() {
  const { winner, ending, hands } = toSend(pad, draft);
  if (winner === null) return { winner, ending, penalties: [] };
  return ask("try_deal", { winner, ending, hands, rules: pad.rules });
}
</script>

<p class="error" role="alert">{padWords(theirs ? "entered-elsewhere" : "undone-elsewhere")}</p>
{#if theirs}
  <div class="stack" data-version="theirs">
    <p><small class="soft">{padWords("theirs")}</small>{dealInWords(pad, theirs)}</p>
    <button class="button" onclick={() => entering.drop(draft)}>{padWords("keep-theirs")}</button>
  </div>
{/if}
<div class="stack" data-version="mine">
  <Loading load={scoreMine}>
    {#snippet children(mine)}<p><small class="soft">{padWords(isWhole ? "mine" : "mine-begun")}</small>{dealInWords(pad, mine)}</p>{/snippet}
  </Loading>
  {#if theirs && isWhole}<button class="button" onclick={() => onkeep(draft.number)}>{padWords("keep-mine")}</button>{/if}
  {#if pad.status !== "finished" && (draft === entering.next || !theirs)}
    <button class="button" onclick={() => onkeep(next)}>{padWords("mine-is-next", { number: next })}</button>
  {/if}
  {#if !theirs}<button class="button" onclick={() => entering.drop(draft)}>{padWords("drop-mine")}</button>{/if}
</div>

<style>
  [data-version] {
    gap: 0.4rem;
    padding: 0.5rem;
    border-radius: var(--round);
    background: var(--page);
  }
</style>
