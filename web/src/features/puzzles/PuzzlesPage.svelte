<script lang="ts">
import {
  chooseGrade,
  GRADES,
  nextPuzzleName,
  puzzleProgress,
  tallyOf,
} from "../../shared/exercise/generated-puzzles";
import { isLearnt } from "../../shared/exercise/spacing";
import HistoryLoader from "../../shared/history/HistoryLoader.svelte";
import type { Grade } from "../../store/formats";
import { settings } from "../../store/settings.svelte";
import Page from "../../ui/page/Page.svelte";
import { reviewWords } from "../../words/review";
import { isDue, now, ownPositions } from "./own";

const own = $derived(ownPositions());
const due = $derived(own.filter(isDue));
const learnt = $derived(own.filter(isLearnt));
const soonest = $derived(Math.min(...own.filter((each) => !isLearnt(each)).map(({ due }) => due)));

let made = $state.raw(puzzleProgress());
const tally = $derived(tallyOf(made.grade));

function choose(grade: Grade) {
  chooseGrade(grade);
  made = puzzleProgress();
}

function inWords(time: number): string {
  const [format, hours] = [new Intl.RelativeTimeFormat(settings.language), (time - now()) / 3600];
  if (hours > 36) return format.format(Math.round(hours / 24), "day");
  return format.format(Math.ceil(hours), "hour");
}
</script>

<Page title={reviewWords("puzzles")}>
  <h1>{reviewWords("puzzles")}</h1>
  <section class="panel stack" data-puzzles="made">
    <h2>{reviewWords("made")}</h2>
    <p>{reviewWords("made-explained")}</p>
    <div class="kinds" role="group" aria-label={reviewWords("grade")}>
      {#each GRADES as grade}
        <button class="button" aria-pressed={grade === made.grade} onclick={() => choose(grade)}>
          {reviewWords(`grade-${grade}`)}
        </button>
      {/each}
    </div>
    <a class={["button", { primary: !due.length }]} href="/puzzles/{nextPuzzleName(made.grade)}">{reviewWords("made-start")}</a>
    {#if tally.tried}<p class="soft">{reviewWords("made-solved", tally)}</p>{/if}
  </section>
  <section class="panel stack" data-puzzles="own">
    <h2>{reviewWords("own")}</h2>
    <HistoryLoader reviews>
      {#snippet children(working)}
        {#if due.length}
          <p>{reviewWords("own-due", { count: due.length })}</p>
          <a class="button primary" href="/puzzles/{due[0].name}">{reviewWords("own-start")}</a>
        {:else if working}
          <p role="status">{reviewWords("own-looking")}</p>
        {:else if Number.isFinite(soonest)}
          <p>{reviewWords("own-later", { when: inWords(soonest) })}</p>
        {:else}
          <p>{reviewWords("own-none")}</p>
        {/if}
        {#if learnt.length}<p class="soft">{reviewWords("own-learnt", { count: learnt.length })}</p>{/if}
      {/snippet}
    </HistoryLoader>
  </section>
</Page>

<style>
  .kinds {
    display: grid;
    grid-template: repeat(3, auto) / repeat(2, minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 0.4rem;
  }

  .kinds .button {
    padding: 0.2rem 0.4rem;
  }

  /* Filled in, it would look like the button that starts. */
  .button[aria-pressed="true"] {
    background: var(--glow-soft);
    box-shadow: inset 0 0 0 1px var(--main);
    color: var(--text);
  }
</style>
