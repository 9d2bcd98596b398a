<script lang="ts" module>
/** The turn whose better move was on the screen just left. Copying that corrects nothing. */
let justShown = "";
</script>

<script lang="ts">
import { untrack } from "svelte";
import type { Shapes } from "../../api/types";
import Comparison from "../../shared/exercise/Comparison.svelte";
import Exercise from "../../shared/exercise/Exercise.svelte";
import type { Answerer } from "../../shared/exercise/exercise.svelte";
import type { Row } from "../../shared/exercise/MoveRow.svelte";
import { type PastDeal, toReview, tryAddress, turnAddress } from "../../shared/history/links";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { kindOf } from "../../words/coach";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { reviewWords } from "../../words/review";
import { bookmarkOf, mark } from "./bookmark";
import { Reviewing } from "./reviewing.svelte";
import Step from "./Step.svelte";
import { practise } from "./seat";
import { ownTurn } from "./turns";

type Props = {
  of: PastDeal;
  turn: number;
  trying: boolean;
  exercise: Shapes["Exercise"];
  answer: Answerer;
  mine: number | null;
};
let { of, turn, trying, exercise, answer, mine }: Props = $props();
const position = $derived(exercise.snapshot.state);
const seat = $derived(position.seat as number);
const { played, best, cost, mistake, reason, why, figures } = $derived(
  exercise.original as Shapes["Verdict"],
);
const number = $derived(ownTurn(turn, position.view?.hand_sizes.filter(Boolean).length ?? 1));
const attempt = new Attempt();
let { corrected } = $state(untrack(() => bookmarkOf(of)));

// The review only says where to go next, so nothing here waits for it.
const reviewing = new Reviewing(() => ({ ...of, seat }));
const lessons = $derived(reviewing.review?.lessons ?? []);
const mistakes = $derived(lessons.flatMap(({ turns }) => turns));

function beside(by: number) {
  const other = mistakes[mistakes.indexOf(turn) + by];
  return other > 0 && turnAddress(of, other);
}

/** The next mistake that is still to be corrected. The review leads to those that were passed over. */
const next = $derived.by(() => {
  const ahead = mistakes.slice(mistakes.indexOf(turn) + 1);
  const other = ahead.find((each) => !corrected.includes(each));
  return other ? { href: tryAddress(of, other), label: reviewWords("next-mistake") } : toReview(of);
});

const address = untrack(() => turnAddress(of, turn));
const wasShown = justShown === address;
justShown = "";

function onanswer(right: boolean) {
  if (!right || wasShown || corrected.includes(turn)) return;
  corrected = [...corrected, turn];
  mark(of, { corrected });
}

const rows = $derived.by((): Row[] => {
  if (exercise.by) return [{ label: reviewWords(`by-${exercise.by}`), move: played }];
  const label = reviewWords(seat === mine ? "my-move" : "their-move");
  if (best.turn === played.turn) return [{ label, move: played, tone: "good" }];
  return [
    { label, move: played, cost, tone: mistake ? "bad" : undefined },
    { label: reviewWords("better"), move: best, tone: "good" },
  ];
});
const faulty = $derived(mistake && !exercise.by);
const title = $derived.by(() => {
  if (exercise.by) return reviewWords(`by-${exercise.by}`);
  return mistake ? kindOf(reason) : reviewWords("sound-turn");
});
const note = $derived.by(() => {
  if (exercise.by) return reviewWords("not-judged");
  return why ?? (best.turn === played.turn ? reviewWords("expert-agrees") : "");
});
</script>

{#if trying}
  <Exercise {exercise} {answer} caption={reviewWords("trying", { number })} back={toReview(of)} {next} {onanswer} playOn={(mine) => practise(of, seat, turn - 1, mine)} />
{:else}
  <Comparison
    {position}
    {title}
    caption="{t('turn', { number })} · {namesOf(position.seats, mine)[seat]}"
    tone={faulty ? "bad" : undefined}
    {rows}
    mine={seat === mine && !exercise.by}
    {note}
    figures={faulty ? figures : null}
    back={toReview(of)}
  >
    {#snippet tools()}
      {#if mistakes.length > 1 && mistakes.includes(turn)}
        <Step icon="back" label={reviewWords("previous-mistake")} href={beside(-1)} />
        <Step icon="forward" label={reviewWords("next-mistake")} href={beside(1)} />
      {/if}
    {/snippet}
    <ErrorMessage error={attempt.error} />
    <button class="button" onclick={() => attempt.run(() => practise(of, seat, turn - 1))}>{t("try-from-here")}</button>
    <a class="button primary" href={tryAddress(of, turn)} onclick={() => (justShown = address)}>{reviewWords("retry")}</a>
  </Comparison>
{/if}
