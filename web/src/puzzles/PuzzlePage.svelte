<script lang="ts">
import { untrack } from "svelte";
import { hrefOf } from "../app/address";
import { t } from "../app/i18n";
import Nothing from "../app/Nothing.svelte";
import { reviewMessage, reviewWords } from "../coach/words";
import { Refused } from "../server/ask";
import Exercise from "./Exercise.svelte";
import ExerciseLoader from "./ExerciseLoader.svelte";
import { madePuzzle, pastTurn } from "./exercise.svelte";
import { GRADES, madeSoFar, nextMade, noteMade } from "./made";
import { isDue, noteAnswer, noteGone, ownPositions } from "./own";

/** One puzzle, by its name: GRADE-SEED, or TABLE-DEAL-TURN for a position from a game. */
let { name }: { name: string } = $props();
const [, first, number, turn] = untrack(() => /^(\w+)-(\d{1,9})(?:-(\d{1,3}))?$/.exec(name) ?? []);
const grade = turn ? undefined : GRADES.find((known) => known === first);
const answer = grade
  ? madePuzzle(grade, Number(number))
  : pastTurn({ table: first, deal: Number(number) }, Number(turn));

/** More of the same, and once my own positions have run out, made ones. */
function following(): string {
  const own = grade ? undefined : ownPositions().find((each) => isDue(each) && each.name !== name);
  return hrefOf(`/puzzles/${own?.name ?? nextMade(grade ?? madeSoFar().grade)}`);
}

let href = $state(following());
let gone = $state(false);
const back = $derived({ href: hrefOf("/puzzles"), label: reviewWords("to-puzzles") });
const next = $derived({ href, label: reviewWords("next-puzzle") });
const caption = $derived(
  grade
    ? reviewWords("made-caption", { grade: reviewWords(`grade-${grade}`) })
    : reviewWords("own-caption"),
);

async function load() {
  try {
    return await answer([]);
  } catch (thrown) {
    if (!["no-such-table", "damaged"].includes((thrown as Refused).code)) throw thrown;
    noteGone(first);
    [gone, href] = [true, following()];
    throw new Refused({ error: "no-such-table", words: reviewMessage("own-gone") });
  }
}

function onanswer(right: boolean) {
  if (grade) noteMade(grade, Number(number), right);
  else noteAnswer(name, right);
  href = following();
}
</script>

{#if grade || turn}
  <ExerciseLoader {load} back={gone ? next : back}>
    {#snippet children(exercise)}<Exercise {exercise} {answer} {caption} {back} {next} {onanswer} />{/snippet}
  </ExerciseLoader>
{:else}
  <Nothing message={t("no-page")} />
{/if}
