<script lang="ts">
import { type Snippet, untrack } from "svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { type AppError, toAppError } from "../../ui/errors";
import { t } from "../../words/i18n";
import { progressWords } from "../../words/progress";
import type { Person } from "./games";
import { gatherGames, gatherReviews, isComplete } from "./history";

/**
 * Brings the history up to date, with `reviews` those too, and only while it is on screen: so
 * nothing is gathered during a deal. Its content is shown once the games are known, and is told
 * whether more is coming.
 */
type Props = { reviews?: boolean; person?: Person; children: Snippet<[boolean]> };
let { reviews = false, person = null, children }: Props = $props();
const part = $derived(reviews ? "games" : "dailies");
let listed = $state(false);
let working = $state(true);
let error = $state.raw<AppError | null>(null);
let tries = $state(0);

async function gather(signal: AbortSignal, whose: Person) {
  [working, error] = [true, null];
  try {
    await gatherGames(part, signal);
    if (signal.aborted) return;
    listed = true;
    if (reviews) await gatherReviews(signal, whose);
  } catch (thrown) {
    if (!signal.aborted) error = toAppError(thrown);
    // With no network, what was known the last time is better than nothing.
    listed ||= isComplete(part);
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

{#if error}
  <ErrorMessage {error} retry={() => tries++} />
  <button class="button" onclick={() => tries++}>{progressWords("try-again")}</button>
{/if}
{#if listed}
  {@render children(working)}
{:else if !error}
  <p role="status">{t("loading")}</p>
{/if}
