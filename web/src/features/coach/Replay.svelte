<script lang="ts">
import type { Shapes } from "../../api/types";
import { backend } from "../../backend/backend";
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import { type PastDeal, reviewAddress, turnAddress } from "../../shared/history/links";
import { endingWords } from "../../shared/scores/scores";
import { stepTime } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import CopyField from "../../ui/CopyField.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Icon from "../../ui/Icon.svelte";
import { kindOf } from "../../words/coach";
import { figure, t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
import ReplayBoard from "./ReplayBoard.svelte";
import { practise } from "./seat";
import { ownTurn } from "./turns";

/** `at` is the number of turns played. With `open`, every seat's cards are shown. */
type Props = {
  of: PastDeal;
  replay: Shapes["Replay"];
  review: Shapes["Review"] | null;
  seat: number;
  mine: number | null;
  names: string[];
  at: number;
  open: boolean;
};
let {
  of,
  replay,
  review,
  seat,
  mine,
  names,
  at = $bindable(),
  open = $bindable(),
}: Props = $props();
const last = $derived(replay.turns.length);
const past = $derived(replay.turns[at - 1]);
const mistake = $derived(review?.turns.find(({ turn, mistake }) => mistake && turn === at));
const number = $derived(
  ownTurn(at, replay.positions[0].hands.filter(({ length }) => length).length),
);
const attempt = new Attempt();
let playing = $state(false);

const step = (by: number) => (at = Math.max(0, Math.min(last, at + by)));

$effect(() => {
  if (!playing) return;
  const advance = () => (playing = step(1) < last && !mistake);
  const timer = setInterval(advance, Math.max(400, 2 * stepTime()));
  return () => clearInterval(timer);
});

function onkeydown(event: KeyboardEvent) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !(event.target as Element).matches("input, select")) step(by);
}

const playOn = (turns: number) => attempt.run(() => practise(of, seat, turns));
</script>

<svelte:window {onkeydown} />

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
  <input class="grow" type="range" min="0" max={last} bind:value={at} aria-label={t("replay")} aria-valuetext={past ? `${t("turn", { number })}, ${names[past.seat]}` : t("as-dealt")} />
</div>
<div class="told stack" aria-live="polite">
  <p data-turn={at}>
    {#if past}
      {const { gained } = $derived(replay.positions[at])}
      {const own = $derived(past.seat === mine && !past.by)}
      {t("turn", { number })}. <b><bdi>{past.by ? reviewWords(`for-${past.by}`, { name: names[past.seat] }) : names[past.seat]}</bdi></b>
      <Prose played text={turnInWords(past.turn, gained, own, open || past.seat === seat ? gained : null)} />
    {:else}{t("as-dealt")}{/if}
  </p>
  {#if mistake}
    <div class="field mistake" data-mistake>
      <b>{kindOf(mistake.reason)} ({reviewWords("lost", { points: Math.round(mistake.cost) })})</b>
      <a class="button" href={turnAddress(of, at)}>{reviewWords("see-mistake")}</a>
    </div>
  {/if}
  {#if at === last}
    <div class="ending" data-ending>
      <b>{endingWords(replay.result, names, mine)}</b>
      {#if replay.result.winner !== null}
        <ul class="plain">
          {#each replay.result.penalties as points, other}
            {#if points !== null}
              <li><span class="name">{names[other]}</span>{figure(t("points", { points }))}</li>
            {/if}
          {/each}
        </ul>
      {/if}
      {#if of.deal < replay.deals}
        <a class="button" href={reviewAddress({ ...of, deal: of.deal + 1 })}>{reviewWords("next-deal")}</a>
      {/if}
    </div>
  {/if}
</div>
<ReplayBoard position={replay.positions[at]} {names} mover={past?.seat} seat={open ? null : seat} />
<ErrorMessage error={attempt.error} />
<div class="row">
  {#if mistake}
    <button class="button grow" onclick={() => playOn(at - 1)}>{reviewWords("play-from-before")}</button>
  {:else if at && at < last}
    <button class="button grow" onclick={() => playOn(at)}>{t("try-from-here")}</button>
  {/if}
  <button class="button grow" onclick={() => playOn(0)}>{t("try-from-start")}</button>
</div>
<p class="soft">{t("practice-explained")}</p>
{#if !backend.device}<CopyField url={location.href} label={t("replay-link")} />{/if}

<style>
  .controls {
    flex-wrap: nowrap;
  }

  [type="range"] {
    height: 44px;
    accent-color: var(--main);
  }

  .told {
    gap: 0.4rem;
    min-height: 2.9em;
  }

  .mistake,
  .ending {
    padding: 0.3rem 0.3rem 0.3rem 0.6rem;
    border-radius: 10px;
    background: var(--bad-soft);
    color: var(--bad);
    line-height: 1.2;
  }

  .mistake a {
    flex: none;
  }

  .ending {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.5rem 0.6rem;
    background: var(--glow-soft);
    color: var(--text);
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    line-height: 1.4;
    white-space: nowrap;
  }
</style>
