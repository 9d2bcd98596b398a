<script lang="ts">
import { type Snippet, untrack } from "svelte";
import type { Session } from "../../backend/session";
import Felt from "../../board/Felt.svelte";
import HandZone from "../../board/HandZone.svelte";
import Piles from "../../board/Piles.svelte";
import Players from "../../board/Players.svelte";
import { Playback } from "../../board/playback.svelte";
import { spoken, turnInWords } from "../../cards/words";
import { settings } from "../../store/settings.svelte";
import { closeOnBack } from "../../ui/browser/router.svelte";
import { playSound } from "../../ui/browser/sounds";
import { guardTaps } from "../../ui/browser/taps";
import { flashTitle } from "../../ui/browser/title";
import { figure, t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { reviewWords } from "../../words/review";
import ChatPanel from "../chat/ChatPanel.svelte";
import { saidBySeat } from "../chat/text";
import { type Link, toReview } from "../history/links";
import { scoreOf, termsOf } from "../scores/scores";
import EndMatchButton from "../seats/EndMatchButton.svelte";
import Actions from "../turn/Actions.svelte";
import { Controls, type Guide } from "../turn/controls.svelte";
import Prompt from "../turn/Prompt.svelte";
import Questions from "../turn/Questions.svelte";
import TimeUp from "../turn/TimeUp.svelte";
import DealEnd from "./DealEnd.svelte";
import Menu from "./Menu.svelte";
import SeatDetails from "./SeatDetails.svelte";
import TopBar from "./TopBar.svelte";
import "./table.css";

/** One deal on screen. With `fromStart`, the turns already played are shown one by one. */
type Props = {
  session: Session;
  fromStart: boolean;
  /** Or only those after so many. */
  fromTurn?: number;
  /** On one device, the session that acts for the whole table. */
  tableSession?: Session;
  guide?: Guide;
  seatless?: Snippet;
  /** For a puzzle: what this is, in place of the table's terms, and the menu's way back. */
  caption?: string;
  back?: Link;
  /** On one device: puts the hand away without ending the turn. */
  onhide?: () => void;
  /** Is told how many turns have been shown. */
  onshown?: (turns: number) => void;
};
let {
  session,
  fromStart,
  fromTurn,
  tableSession = session,
  guide,
  seatless,
  caption,
  back,
  onhide,
  onshown,
}: Props = $props();

const playback = untrack(() => new Playback(() => session.state, fromStart));
untrack(() => fromTurn && playback.resumeAfter(fromTurn));
const controls = untrack(() => new Controls(session, playback, guide));
const table = $derived(session.state);
const { view } = $derived(controls.turn);
const over = $derived(table.revealed !== null && playback.settled);
const myTurn = $derived(controls.turn.mine && !playback.behind);
const { turnsShown } = $derived(playback);
const awaited = $derived(table.waiting_for.includes(table.seat ?? -1));
const practice = $derived(table.kind === "practice" && !guide ? [reviewWords("practice")] : []);
const terms = $derived(caption ?? [...practice, ...termsOf(table, 2)].join(" · "));
const totals = $derived(table.seats.map((_, seat) => scoreOf(table, seat, !playback.settled)));
/** Until the first deal has been scored, there are only noughts to show. */
const isScored = $derived(!guide && totals.some(Boolean));
const score = $derived(
  isScored && table.seat !== null && !over
    ? t("my-score", { points: figure(totals[table.seat]) })
    : "",
);
const isBare = $derived(
  !(playback.behind ? playback.frame : controls.turn.draft).table.length &&
    !controls.turn.waiting.some(({ verb }) => verb === "put"),
);
const shownStep = $derived(playback.index);
/** I am out of the match, and it waits for people who are not here. */
const stalled = $derived.by(() => {
  const [me, mover] = [table.seats[table.seat ?? -1], table.seats[view.to_move]];
  return me?.out && !me.left && session.live.paused && mover.player === "human";
});
let menu = $state(false);
let chatting = $state(false);
let lookingAt = $state<number | null>(null);

const announcement = $derived.by(() => {
  const last = view.history[turnsShown - 1];
  if (!last || last.seat === view.seat) return "";
  return `${namesOf(table.seats, table.seat)[last.seat]} ${spoken(turnInWords(last.turn, last.taken))}`;
});

$effect(() => {
  const turns = turnsShown;
  untrack(() => onshown?.(turns));
});
$effect(() => {
  if (myTurn) untrack(() => playSound("turn"));
});
$effect(() => {
  if (over || fromStart) guardTaps();
});
untrack(() => fromStart && !view.history.length && playSound("shuffle"));
$effect(() => {
  if (!shownStep) return;
  untrack(() => {
    const { seat, step } = playback.frame;
    if (seat !== view.seat) playSound(step?.words.length ? "lay" : "slide");
  });
});
$effect(() => {
  if (chatting) return closeOnBack(() => (chatting = false));
});
$effect(() => {
  document.title = "Kalooki";
  if (awaited && settings.flashTitle) return flashTitle(t("your-turn"));
});

/** A tap on the felt skips the others' turns, and any tap does once the deal has ended. */
function skip({ target }: MouseEvent) {
  const isOnFelt = !(target as Element).closest("button, a, dialog, .paper, [data-zone=hand]");
  if (!playback.settled && (isOnFelt || table.revealed)) playback.skip();
}
</script>

<main
  class={["felt table", { watching: !view.hand.length, over, bare: isBare, chatting: chatting && session.chat }]}
  aria-busy={controls.turn.busy || (controls.hand.isBusy && !over)}
  data-move={table.next_move}
  onclickcapture={skip}
>
  <h1 class="unseen">Kalooki</h1>
  <TopBar {terms} {score} chat={session.chat} bind:chatting onmenu={() => (menu = true)} {onhide} />
  {#if over}
    <DealEnd {session} {tableSession} lesson={guide !== undefined} />
  {:else}
    <div class="rim"></div>
    <Players
      state={table}
      {playback}
      connected={session.live.connected}
      totals={isScored ? totals : null}
      said={chatting ? [] : saidBySeat(session.chat, table)}
      onseat={(seat) => (lookingAt = seat)}
    />
    <Felt board={controls} gestures={controls} />
    <Piles board={controls} gestures={controls} />
    <Prompt {controls} />
    {#if view.hand.length}
      <div class="rail"></div>
      <HandZone board={controls} gestures={controls} />
      <Actions {controls} />
      <Questions {controls} />
      <TimeUp turn={controls.turn} {table} />
    {/if}
  {/if}
  {#if chatting && session.chat}
    <div class="talk"><ChatPanel chat={session.chat} onclose={() => (chatting = false)} /></div>
  {/if}
  {#if seatless && table.seat === null && !(over && table.one_device)}<footer>{@render seatless()}</footer>{/if}
  {#if stalled && !over}<footer class="row"><EndMatchButton {session} /></footer>{/if}
  <p class="unseen" aria-live="polite" data-announcement>{announcement}</p>
</main>

{#if menu}<Menu {session} {tableSession} back={back ?? (table.practised && toReview(table.practised))} onclose={() => (menu = false)} />{/if}
{#if lookingAt !== null}
  <SeatDetails state={table} seat={lookingAt} turns={turnsShown} total={totals[lookingAt]} onclose={() => (lookingAt = null)} />
{/if}
