<script lang="ts">
import type { State, View } from "../api/types";
import { stepsOf } from "../cards/notation";
import Prose from "../cards/Prose.svelte";
import Face from "../ui/Face.svelte";
import Icon from "../ui/Icon.svelte";
import Name from "../ui/Name.svelte";
import { figure, t } from "../words/i18n";
import { faceAt } from "../words/players";
import type { Playback } from "./playback.svelte";

/** Another player: who they are, what they hold, and what they did since my last turn. */
type Props = {
  state: State;
  playback: Playback;
  seat: number;
  name: string;
  away: boolean;
  total: number | null;
  said?: string;
  onclick: () => void;
};
let { state, playback, seat, name, away, total, said, onclick }: Props = $props();
const [view, chair] = $derived([state.view as View, state.seats[seat]]);
const { frame, behind } = $derived(playback);
const cards = $derived((behind ? frame.sizes : view.hand_sizes)[seat]);
const opened = $derived((behind ? frame.opened : view.opened)[seat]);
const moving = $derived(
  seat === (behind ? playback.frames[playback.index + 1].seat : state.revealed ? -1 : view.to_move),
);

/** As much of its last turn as has been shown. */
const last = $derived.by(() => {
  const movers = view.history.slice(0, frame.turn + 1).map((past) => past.seat);
  const place = movers.lastIndexOf(seat);
  if (place < 0 || place < movers.lastIndexOf(view.seat ?? -1)) return null;
  const { turn, taken } = view.history[place];
  const shown = playback.frames.slice(0, playback.index + 1).filter((each) => each.turn === place);
  const steps = stepsOf(turn).slice(0, shown.length);
  const laid = steps.flatMap(({ verb, words }) => (verb === "discard" ? [] : words)).length;
  return { taken, laid, thrown: steps.find(({ verb }) => verb === "discard")?.words[0] };
});
</script>

<div class={["seat", { moving, out: chair.out && !cards }]} data-zone="seat" data-seat={seat} aria-current={moving}>
  <button {onclick}>
    <span class="portrait">
      <span class="fan" aria-hidden="true">
        {#each { length: cards }, place}<i style:rotate="{(place - (cards - 1) / 2) * 7}deg"></i>{/each}
      </span>
      <Face face={faceAt(chair, seat)} />
      {#if cards}<b class={["count", { few: cards < 3 }]} role="img" aria-label={t("cards", { count: cards })}>{cards}</b>{/if}
    </span>
    <span class="who">
      <Name {name} />
      {#if chair.stand_in}
        <Icon name="computer" size={13} /><span class="unseen">{t("stand-in")}</span>
      {:else if away}
        <span class="mark" title={t("away")}><Icon name="offline" size={13} /><span class="unseen" data-away>{t("away")}</span></span>
      {/if}
      {#if chair.hints && state.seats.filter(({ player }) => player === "human").length > 1}
        <Icon name="hint" size={13} /><span class="unseen">{t("has-hints")}</span>
      {/if}
      {#if opened}<span class="opened" title={t("has-opened")}><Icon name="check" size={14} /><span class="unseen">{t("has-opened")}</span></span>{/if}
      {#if total !== null}<small class="score">{t("points-short", { points: figure(total) })}</small>{/if}
    </span>
    <span class="last" data-zone="last-turn">
      {#if chair.out && !cards}
        {t("knocked-out")}
      {:else if last}
        <span class={{ lesser: last.laid }}><Prose played text={last.taken ? t("last-take", { card: last.taken }) : t("last-draw")} />{last.thrown || last.laid ? "," : ""}</span>
        {#if last.laid}<span class="laid">{t("last-lay", { count: last.laid })}<span class="lesser">{last.thrown ? "," : ""}</span></span>{/if}
        {#if last.thrown}<span><Prose played text={t("last-discard", { card: last.thrown })} /></span>{/if}
      {/if}
    </span>
  </button>
  {#if said}<span class="said paper" role="status">{said}</span>{/if}
</div>

<style>
  /* The table sets `--face`, and lays a seat out with `--seat-areas`. */
  .seat {
    position: relative;
    flex: 1 1 var(--seat-basis, 0);
    min-width: 0;
    max-width: var(--seat-width, 20rem);
    font-size: var(--seat-text, 0.85rem);
    line-height: 1.25;
  }

  button {
    display: grid;
    grid-template: var(--seat-areas);
    gap: 0 4px;
    width: 100%;
    height: 100%;
    min-height: 44px;
    padding: 2px 3px;
    border-radius: var(--round);
    text-align: var(--seat-align, center);
  }

  .moving button {
    background: #0000003d;
    box-shadow: inset 0 0 0 2px var(--glow);
  }

  .out {
    filter: grayscale(1);
  }

  .portrait {
    position: relative;
    display: flex;
    grid-area: face;
    place-self: center;
    padding-right: calc(var(--face) * 1.02);
  }

  .portrait > :global(span:not(.fan)) {
    z-index: 1;
    box-shadow: 0 1px 4px #0008;
  }

  .moving .portrait > :global(span:not(.fan)) {
    box-shadow: 0 0 0 2px var(--glow);
  }

  i {
    position: absolute;
    top: 14%;
    left: calc(var(--face) * 1.1);
    width: calc(var(--face) * 0.42);
    height: calc(var(--face) * 0.62);
    border: 1px solid #f4e4da;
    border-radius: 2px;
    background: #8f1d2c;
    transform-origin: 50% 115%;
  }

  .count {
    position: absolute;
    bottom: -1px;
    left: calc(var(--face) * 1.31);
    z-index: 1;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--felt-dark);
    font-size: 0.95em;
    line-height: 1.15;
    translate: -50%;
  }

  .few {
    background: #c2182b;
  }

  .who,
  .last {
    display: flex;
    gap: 0 0.25em;
    align-items: center;
    justify-content: var(--seat-align, center);
    min-width: 0;
  }

  .who {
    grid-area: who;
    align-self: end;
  }

  .mark,
  .opened {
    display: flex;
  }

  .opened {
    display: var(--seat-opened, flex);
    color: var(--good);
  }

  .score {
    display: var(--seat-more, inline);
    flex: none;
    color: var(--soft);
    font-size: 0.9em;
  }

  .last {
    display: var(--seat-last, flex);
    flex-wrap: wrap;
    grid-area: last;
    gap: 0 0.3em;
    align-content: start;
    min-height: calc(var(--seat-lines, 1) * 1.4em);
    color: var(--soft);
    font-size: 0.92em;
  }

  .laid {
    white-space: nowrap;
  }

  .lesser {
    display: var(--seat-more, inline);
  }

  .said {
    position: absolute;
    top: calc(100% + 2px);
    left: 0;
    z-index: 5;
    max-width: max(100%, 5.5rem);
    max-height: 4.4em;
    padding: 0.3em 0.6em;
    overflow: hidden;
    border-radius: 4px var(--round) var(--round);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    font-weight: 600;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
