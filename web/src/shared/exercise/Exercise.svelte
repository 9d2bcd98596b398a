<script lang="ts">
import { untrack } from "svelte";
import type { Message, Shapes } from "../../api/types";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { kindOf } from "../../words/coach";
import { reviewWords } from "../../words/review";
import Deal from "../deal/Deal.svelte";
import type { Link } from "../history/links";
import Comparison from "./Comparison.svelte";
import { type Answerer, Try } from "./exercise.svelte";
import type { Row } from "./MoveRow.svelte";

/** A position to play one turn in, and then the verdict. The answer is shown only when asked for. */
type Props = {
  exercise: Shapes["Exercise"];
  answer: Answerer;
  caption: string;
  back: Link;
  next: Link;
  /** Giving up is a wrong answer too, and so is any answer after the solution was shown. */
  onanswer: (right: boolean) => void;
  /** What a made puzzle asks. */
  task?: Message;
  /** Goes on with the deal after this turn. */
  playOn?: (turn: string) => Promise<void>;
};
let { exercise, answer, caption, back, next, onanswer, task, playOn }: Props = $props();
const { original, solution } = $derived(exercise);

const isGoingOut = $derived(!original && !exercise.why);

const begin = () => new Try(exercise, answer, task);
const attempt = new Attempt();
let session = $state.raw(untrack(begin));
const { verdict, gaveUp } = $derived(session);
const right = $derived(verdict !== null && !verdict.mistake);

let hasSeenSolution = false;
$effect(() => {
  hasSeenSolution ||= gaveUp;
  const [answered, wasRight] = [verdict !== null || gaveUp, right && !hasSeenSolution];
  if (answered) untrack(() => onanswer(wasRight));
});
// Each of these screens has its buttons where the one before had others.
const screen = $derived(gaveUp ? "solution" : verdict ? "verdict" : "table");
$effect(() => {
  if (screen) guardTaps();
});

type Shown = {
  title: string;
  tone?: Row["tone"];
  rows: Row[];
  note: Message | string;
  figures?: Message | null;
};

const inGame = $derived.by((): Row[] => {
  if (!original?.mistake || exercise.by) return [];
  return [
    { label: reviewWords("in-game"), move: original.played, cost: original.cost, tone: "bad" },
  ];
});

function rowOf({ played, cost, mistake }: Shapes["Verdict"]): Row {
  return { label: reviewWords("my-answer"), move: played, cost, tone: mistake ? "bad" : "good" };
}

function bestRow(move: Shapes["ShownTurn"]): Row {
  return { label: reviewWords(isGoingOut ? "way-out" : "best"), move, tone: "good" };
}

const reasonFor = (told: Pick<Shapes["Verdict"], "why" | "figures"> | null) => ({
  note: told?.why ?? "",
  figures: told?.figures,
});

function solved(verdict: Shapes["Verdict"]): Shown {
  const best = isGoingOut ? "went-out" : "answer-best";
  return {
    title: reviewWords(verdict.cost ? "answer-good" : best),
    tone: "good",
    rows: [rowOf(verdict), ...(verdict.cost ? [bestRow(verdict.best)] : inGame)],
    // The reason is about the game's move, so it is told only beside that.
    ...reasonFor(original && (verdict.cost || exercise.by) ? null : exercise),
  };
}

/** The reason would name the better card, so only the kind of mistake is told. */
function failed(verdict: Shapes["Verdict"]): Shown {
  const { played, reason, why } = verdict;
  const again = played.turn === original?.played.turn;
  const kind = reason && reason !== "unclear" ? `${kindOf(reason)}. ` : "";
  const note = kind + reviewWords(again ? "as-in-game" : "there-is-better");
  return {
    title: reviewWords("answer-wrong"),
    tone: "bad",
    rows: [rowOf(verdict)],
    note: isGoingOut ? (why ?? "") : note,
  };
}

function revealed(): Shown {
  return {
    title: reviewWords("solution"),
    rows: [...(verdict ? [rowOf(verdict)] : inGame), bestRow(verdict?.best ?? solution)],
    ...reasonFor(isGoingOut ? null : (verdict ?? (exercise.by ? null : exercise))),
  };
}

const shown = $derived(gaveUp ? revealed() : verdict && (right ? solved : failed)(verdict));
</script>

{#if shown}
  {#key gaveUp}
    <Comparison position={exercise.snapshot.state} {...shown} {caption} {back}>
      <ErrorMessage error={attempt.error} />
      {#if !right && !gaveUp}
        <button class="button" onclick={() => session.giveUp()}>{reviewWords("solution")}</button>
      {/if}
      {#if !right || verdict?.cost}
        <button class={["button", { primary: !right && !gaveUp }]} onclick={() => (session = begin())}>
          {reviewWords("retry")}
        </button>
      {/if}
      {#if playOn && verdict && !gaveUp && !verdict.goes_out}
        {const { turn } = $derived(verdict.played)}
        <button class="button" data-action="play-on" onclick={() => attempt.run(() => playOn(turn))}>{reviewWords("play-on")}</button>
      {/if}
      {#if right || gaveUp}<a class="button primary" href={next.href}>{next.label}</a>{/if}
    </Comparison>
  {/key}
{:else}
  <Deal {session} guide={session} fromStart={false} {caption} {back} />
{/if}
