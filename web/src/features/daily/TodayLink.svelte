<script lang="ts">
import { untrack } from "svelte";
import { streakOf } from "../../shared/history/days";
import { gatherGames, isComplete } from "../../shared/history/history";
import { attempts, isFinished, today } from "../../shared/history/today";
import Icon from "../../ui/Icon.svelte";
import Tile from "../../ui/Tile.svelte";
import { dailyWords } from "../../words/daily";

/** The home page's way to the deal of the day. */
const all = $derived(attempts());
const todays = $derived(all.find(({ day }) => day === today().day));
const stage = $derived(!todays ? "new" : isFinished(todays) ? "done" : "begun");
const streak = $derived(
  isComplete("dailies") ? streakOf(all.filter(isFinished), today()).current : 0,
);

$effect(() => {
  const gathering = new AbortController();
  // If this fails, what is known stays on show, and the next visit tries again.
  untrack(() => gatherGames("dailies", gathering.signal)).catch(() => {});
  return () => gathering.abort();
});
</script>

<Tile href="/today" icon={stage === "done" ? "check" : "calendar"} title={dailyWords("title")} note={dailyWords(`link-${stage}`)} data-today={stage}>
  {#if streak}
    <b class="streak" aria-hidden="true"><Icon name="flame" size={18} />{streak}</b>
    <span class="unseen">{dailyWords("in-a-row", { count: streak })}</span>
  {/if}
</Tile>

<style>
  .streak {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    padding: 0.2rem 0.55rem 0.2rem 0.4rem;
    border-radius: 1rem;
    background: var(--glow-soft);
  }
</style>
