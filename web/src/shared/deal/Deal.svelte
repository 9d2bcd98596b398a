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
import { chime, flashTitle } from "../../ui/browser/alerts";
import { guardTaps } from "../../ui/browser/taps";
import Icon from "../../ui/Icon.svelte";
import { namesOf, t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
import ChatButton from "../chat/ChatButton.svelte";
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
import TurnHistory from "./TurnHistory.svelte";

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
const turnsShown = $derived(
  playback.frame.turn + (playback.frame.step?.verb === "discard" ? 1 : 0),
);
const awaited = $derived(table.waiting_for.includes(table.seat ?? -1));
const practice = $derived(table.kind === "practice" && !guide ? [reviewWords("practice")] : []);
const terms = $derived(caption ?? [...practice, ...termsOf(table, 2)].join(" · "));
const totals = $derived(table.seats.map((_, seat) => scoreOf(table, seat, !playback.settled)));
const shownStep = $derived(playback.index);
/** I am out of the match, and it waits for people who are not here. */
const stalled = $derived.by(() => {
  const [me, mover] = [table.seats[table.seat ?? -1], table.seats[view.to_move]];
  return me?.out && !me.left && session.live.paused && mover.player === "human";
});
let menu = $state(false);
let chatting = $state(false);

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
  if (myTurn) untrack(() => chime("turn"));
});
$effect(() => {
  if (over || fromStart) guardTaps();
});
$effect(() => {
  if (shownStep) untrack(() => playback.behind && chime("step"));
});
$effect(() => {
  document.title = "Kalooki";
  if (awaited && settings.flashTitle) return flashTitle(t("your-turn"));
});
</script>

<main class={{ watching: !view.hand.length, over, five: table.seats.length > 4 }} aria-busy={controls.turn.busy} data-move={table.next_move}>
  <h1 class="unseen">Kalooki</h1>
  <header>
    <Players state={table} {playback} connected={session.live.connected} {totals} said={chatting ? [] : saidBySeat(session.chat, table)} />
    {#if session.chat}<ChatButton chat={session.chat} bind:open={chatting} />{/if}
    {#if onhide}
      <button class="button icon" aria-label={t("hide-cards")} title={t("hide-cards")} onclick={onhide}><Icon name="hide" /></button>
    {/if}
    <button class="button icon" aria-label={t("menu")} onclick={() => (menu = true)}><Icon name="menu" /></button>
    {#if terms}<p class="terms" data-terms>{terms}</p>{/if}
  </header>
  {#if over}
    <DealEnd {session} {tableSession} lesson={guide !== undefined} />
  {:else}
    <Felt board={controls} gestures={controls} />
    <Piles board={controls} gestures={controls} />
    <Prompt {controls} />
    {#if view.hand.length}
      <HandZone board={controls} gestures={controls} />
      <Actions {controls} />
      <Questions {controls} />
      <TimeUp turn={controls.turn} marks={table.marks} />
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="log panel" aria-label={t("log")} tabindex="0">
      <h2>{t("log")}</h2>
      <TurnHistory state={table} turns={turnsShown} />
    </section>
  {/if}
  {#if chatting && session.chat}
    <div class="over-felt"><ChatPanel chat={session.chat} onclose={() => (chatting = false)} /></div>
  {/if}
  {#if seatless && table.seat === null && !(over && table.one_device)}<footer>{@render seatless()}</footer>{/if}
  {#if stalled && !over}<footer class="row"><EndMatchButton {session} /></footer>{/if}
  <p class="unseen" aria-live="polite" data-announcement>{announcement}</p>
</main>

{#if menu}<Menu {session} {tableSession} back={back ?? (table.practised && toReview(table.practised))} onclose={() => (menu = false)} />{/if}

<style>
  main {
    position: relative;
    display: grid;
    grid-template:
      "top top" auto
      "felt felt" minmax(0, 1fr)
      "piles prompt" auto
      "hand hand" auto
      "actions actions" auto
      / auto minmax(0, 1fr);
    max-width: 1400px;
    height: 100vh;
    height: 100dvh;
    margin: 0 auto;
    padding-bottom: env(safe-area-inset-bottom);
    overflow: hidden;
    user-select: none;
  }

  .watching {
    max-width: none;
    padding-bottom: 6px;
  }

  .over {
    user-select: auto;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-area: top;
    gap: 1px 4px;
    min-width: 0;
    padding: 4px 5px;
  }

  footer {
    grid-row-start: -1;
    grid-column: 1 / -1;
    justify-self: center;
    width: min(100%, 34rem);
    padding: 4px 8px;
  }

  .over-felt {
    z-index: 4;
    grid-area: felt;
    min-height: 0;
  }

  .terms {
    flex-basis: 100%;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: center;
  }

  .five .terms {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .log {
    display: none;
    grid-area: log;
    min-height: 0;
    margin-right: 5px;
    overflow-y: auto;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    main {
      grid-template:
        "top prompt prompt" auto
        "felt felt piles" minmax(0, 1fr)
        "felt felt actions" auto
        "hand hand hand" auto
        / 54% minmax(0, 1fr) 164px;
    }

    /* Two rows of players take its place. The menu has it too. */
    .five .terms {
      display: none;
    }

    .five.watching {
      grid-template-columns: 70% minmax(0, 1fr) 164px;
    }

    .over header {
      grid-column: 1 / -1;
    }
  }

  @media (min-width: 1050px) and (min-height: 501px) {
    main {
      grid-template:
        "top top top" auto
        "felt felt log" minmax(0, 1fr)
        "piles prompt log" auto
        "hand hand hand" auto
        "actions actions actions" auto
        / auto minmax(0, 1fr) 20rem;
    }

    .log {
      display: block;
    }
  }
</style>
