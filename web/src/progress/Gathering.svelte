<script lang="ts">
import { type Snippet, untrack } from "svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import { type Trouble, troubleOf } from "../app/trouble";
import type { Person } from "./games";
import { gatherGames, gatherReviews, isComplete } from "./history";
import { progressWords } from "./words";

/**
 * Brings the history up to date, with `reviews` those too, and only while it is on screen: so
 * nothing is gathered during a deal. Its content is shown once the games are known, and is told
 * whether more is coming.
 */
type Props = { reviews?: boolean; person?: Person; children: Snippet<[boolean]> };
let { reviews = false, person = null, children }: Props = $props();
let listed = $state(false);
let working = $state(true);
let trouble = $state.raw<Trouble | null>(null);
let tries = $state(0);

async function gather(signal: AbortSignal, whose: Person) {
  [working, trouble] = [true, null];
  try {
    await gatherGames(signal);
    if (signal.aborted) return;
    listed = true;
    if (reviews) await gatherReviews(signal, whose);
  } catch (thrown) {
    if (!signal.aborted) trouble = troubleOf(thrown);
    // With no network, what was known the last time is better than nothing.
    listed ||= isComplete();
  }
  if (!signal.aborted) working = false;
}

$effect(() => {
  const [stop, whose, _] = [new AbortController(), person, tries];
  void untrack(() => gather(stop.signal, whose));
  return () => stop.abort();
});
</script>

<!-- A game may have gone on in another tab. -->
<svelte:document onvisibilitychange={() => document.hidden || working || tries++} />

{#if trouble}
  <Failure {trouble} retry={() => tries++} />
  <button class="button" onclick={() => tries++}>{progressWords("try-again")}</button>
{/if}
{#if listed}
  {@render children(working)}
{:else if !trouble}
  <p role="status">{t("loading")}</p>
{/if}
