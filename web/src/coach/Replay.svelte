<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import Icon from "../app/Icon.svelte";
import { namesOf, t } from "../app/i18n";
import { settings, stepTime } from "../app/settings.svelte";
import Prose from "../cards/Prose.svelte";
import { turnInWords } from "../cards/words";
import { home } from "../server/home";
import { startTable } from "../server/starting";
import type { Shapes } from "../server/types";
import SharedLink from "../table/SharedLink.svelte";
import Board from "./Board.svelte";
import Review from "./Review.svelte";

type Props = { table: string; deal: number; replay: Shapes["Replay"]; mine: number | null };
let { table, deal, replay, mine }: Props = $props();
const names = $derived(namesOf(replay.seats, mine));
const last = $derived(replay.turns.length);
const dealtIn = $derived(
  [...names.keys()].filter((seat) => replay.positions[0].hands[seat].length),
);
const attempt = new Attempt();

let seat = $state(untrack(() => dealtIn.find((seat) => seat === mine) ?? dealtIn[0]));
let at = $state(0);
let open = $state(true);
let playing = $state(false);
let player: HTMLElement;
const past = $derived(replay.turns[at - 1]);

const step = (by: number) => (at = Math.max(0, Math.min(last, at + by)));

$effect(() => {
  if (!playing) return;
  const timer = setInterval(() => (playing = step(1) < last), Math.max(400, 2 * stepTime()));
  return () => clearInterval(timer);
});

function onkeydown(event: KeyboardEvent) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !(event.target as Element).matches("input, select")) step(by);
}

function show(turn: number) {
  at = turn;
  player.scrollIntoView();
}

const tryAgain = (turns: number) =>
  attempt.run(() => startTable("practise", { table, deal, seat, turns, level: settings.level }));
</script>

<svelte:window {onkeydown} />

<label class="field">
  {t("reviewed-seat")}
  <select bind:value={seat}>{#each dealtIn as other}<option value={other}>{names[other]}</option>{/each}</select>
</label>
<Review {table} {deal} {seat} {names} {at} {show} />

<section class="stack" bind:this={player}>
  <div class="field">
    <h2>{t("replay")}</h2>
    <label class="field">{t("all-open")}<input type="checkbox" bind:checked={open} /></label>
  </div>
  <div class="row controls">
    <button class="button icon" aria-label={t("previous-turn")} aria-disabled={!at} onclick={() => step(-1)}>
      <Icon name="back" />
    </button>
    <button
      class="button icon"
      aria-label={t(playing ? "pause" : "play-replay")}
      onclick={() => {
        if (at === last) at = 0;
        playing = !playing;
      }}
    >
      <Icon name={playing ? "pause" : "play"} />
    </button>
    <button class="button icon" aria-label={t("next-turn")} aria-disabled={at === last} onclick={() => step(1)}>
      <Icon name="forward" />
    </button>
    <input class="grow" type="range" min="0" max={last} bind:value={at} aria-label={t("turn", { number: at })} />
  </div>
  <p class="told" aria-live="polite" data-turn={at}>
    {#if past}
      {at} / {last}. <b><bdi>{names[past.seat]}</bdi></b>
      <Prose played text={turnInWords(past.turn, replay.positions[at].gained, past.seat === mine)} />
      {#if past.by}<i>({t(`by-${past.by}`)})</i>{/if}
    {:else}{t("as-dealt")}{/if}
  </p>
  <Board position={replay.positions[at]} {names} mover={past?.seat} seat={open ? null : seat} />
  <Failure trouble={attempt.trouble} />
  <div class="row">
    {#if at && at < last}<button class="button primary grow" onclick={() => tryAgain(at)}>{t("try-from-here")}</button>{/if}
    <button class="button grow" onclick={() => tryAgain(0)}>{t("try-from-start")}</button>
  </div>
  <p class="soft">{t("practice-explained")}</p>
  {#if !home.device}<SharedLink url={location.href} label={t("replay-link")} />{/if}
</section>

<style>
  .controls {
    flex-wrap: nowrap;
  }

  [type="range"] {
    height: 44px;
    accent-color: var(--main);
  }

  .told {
    min-height: 2.9em;
  }
</style>
