<script lang="ts">
import { untrack } from "svelte";
import { RequestError } from "../../backend/ask";
import Exercise from "../../shared/exercise/Exercise.svelte";
import ExerciseLoader from "../../shared/exercise/ExerciseLoader.svelte";
import { generatedPuzzle, pastTurn } from "../../shared/exercise/exercise.svelte";
import {
  GRADES,
  nextPuzzleName,
  puzzleProgress,
  QUESTIONS,
  recordPuzzleAnswer,
} from "../../shared/exercise/generated-puzzles";
import { chosen } from "../../shared/rules/chosen.svelte";
import { hrefOf } from "../../ui/browser/address";
import NotFound from "../../ui/page/NotFound.svelte";
import { t } from "../../words/i18n";
import { reviewMessage, reviewWords } from "../../words/review";
import { isDue, noteAnswer, noteGone, ownPositions } from "./own";

/** One puzzle, by its name: GRADE-SEED, or TABLE-DEAL-TURN for a position from a game. */
let { name }: { name: string } = $props();
const [, first, number, turn] = untrack(() => /^(\w+)-(\d{1,9})(?:-(\d{1,3}))?$/.exec(name) ?? []);
const grade = turn ? undefined : GRADES.find((known) => known === first);
const answer = grade
  ? generatedPuzzle(grade, Number(number), chosen.terms.rules)
  : pastTurn({ table: first, deal: Number(number) }, Number(turn));

/** More of the same, and once my own positions have run out, made ones. */
function following(): string {
  const own = grade ? undefined : ownPositions().find((each) => isDue(each) && each.name !== name);
  return hrefOf(`/puzzles/${own?.name ?? nextPuzzleName(grade ?? puzzleProgress().grade)}`);
}

let href = $state(following());
let gone = $state(false);
const back = $derived({ href: hrefOf("/puzzles"), label: reviewWords("to-puzzles") });
const next = $derived({ href, label: reviewWords("next-puzzle") });
const caption = $derived(reviewWords(grade ? `grade-${grade}` : "own-caption"));
const question = QUESTIONS.find((each) => each === grade);
const task = grade && reviewMessage(question ? `task-${question}` : "go-out");

async function load() {
  try {
    return await answer([]);
  } catch (error) {
    if (!["no-such-table", "damaged"].includes((error as RequestError).code)) throw error;
    noteGone(first);
    [gone, href] = [true, following()];
    throw new RequestError({ error: "no-such-table", words: reviewMessage("own-gone") });
  }
}

function onanswer(right: boolean) {
  if (grade) recordPuzzleAnswer(grade, Number(number), right);
  else noteAnswer(name, right);
  href = following();
}
</script>

{#if grade || turn}
  <ExerciseLoader {load} back={gone ? next : back} waiting={grade && reviewWords("dealing")}>
    {#snippet children(exercise)}<Exercise {exercise} {answer} {caption} {back} {next} {onanswer} {task} />{/snippet}
  </ExerciseLoader>
{:else}
  <NotFound message={t("no-page")} />
{/if}
