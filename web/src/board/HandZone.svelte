<script lang="ts">
import { tick } from "svelte";
import { flip } from "svelte/animate";
import { MediaQuery } from "svelte/reactivity";
import Card from "../cards/Card.svelte";
import { cardName } from "../cards/words";
import { reducedMotion, settings } from "../store/settings.svelte";
import { say, t } from "../words/i18n";
import { drag } from "./dragging";
import type { BoardProps } from "./model";
import { cardOfId } from "./order";
import { rearrange } from "./rearranging";

let { board, gestures }: BoardProps = $props();
const { hand, turn, advised, risks } = $derived(board);
let zone: HTMLElement;
let focused = $state("");

const narrow = new MediaQuery("(max-width: 499px) and (orientation: portrait)");
const face = $derived(settings.largeCards ? (narrow.current ? "wide" : "bold") : "whole");
const newest = $derived(hand.newest);
const stop = $derived(hand.ids.includes(focused) ? focused : hand.ids[0]);

/** A risk from this many in 100 stands out. */
const HIGH_RISK = 15;

const labelOf = (id: string, risk?: number) =>
  [
    cardName(cardOfId(id)),
    id === newest && t("new-card"),
    risk !== undefined && say({ key: "coach.risk-mark", values: { chance: risk } }),
  ]
    .filter(Boolean)
    .join(", ");

function press(event: PointerEvent, id: string) {
  const carried = hand.chosen.includes(id) ? hand.chosen : [id];
  drag(event, {
    start: () => gestures.drag(carried),
    end: () => gestures.drag([]),
    drop(place, at) {
      if (!rearrange(gestures, carried, place, at)) gestures.drop(carried, id, place);
    },
  });
}

async function onkeydown(event: KeyboardEvent, id: string) {
  const columns = getComputedStyle(zone).gridTemplateColumns.split(" ").length;
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -99,
    End: 99,
  };
  const by = steps[event.key as keyof typeof steps];
  if (event.key === "Escape") gestures.clearChoice();
  if (!by) return;
  event.preventDefault();
  const target = hand.ids[Math.max(0, Math.min(hand.ids.length - 1, hand.ids.indexOf(id) + by))];
  if (event.shiftKey) gestures.dropOnCard([id], target);
  focused = event.shiftKey ? id : target;
  await tick();
  zone.querySelector<HTMLElement>("[tabindex='0']")?.focus();
}
</script>

<div
  bind:this={zone}
  class={face}
  data-zone="hand"
  data-drop="hand"
  role="toolbar"
  aria-label={t("hand")}
  aria-describedby="hand-keys"
>
  {#each hand.ids as id (id)}
    {const card = $derived(cardOfId(id))}
    {const risk = $derived(risks[card])}
    <button
      animate:flip={{ duration: reducedMotion.current ? 0 : 140 }}
      data-card={card}
      data-drop="card:{id}"
      class={{ advised: advised.includes(card), lifted: board.dragged.includes(id) || (board.gathering && hand.chosen.includes(id)) }}
      aria-label={labelOf(id, risk)}
      aria-pressed={hand.chosen.includes(id)}
      tabindex={id === stop ? 0 : -1}
      onclick={() => gestures.choose(id)}
      onfocus={() => (focused = id)}
      onpointerdown={(event) => press(event, id)}
      onkeydown={(event) => onkeydown(event, id)}
    >
      <Card word={card} {face} />
      {#if id === newest}<i></i>{/if}
      {#if risk !== undefined}<small class={{ high: risk >= HIGH_RISK }} data-risk={risk}>{risk}%</small>{/if}
    </button>
  {/each}
  {#if turn.drawing}<span data-drawing><Card {face} /></span>{/if}
</div>
<span id="hand-keys" hidden>{t("hand-keys")}</span>

<style>
  div {
    --columns: 7;
    --rows: 2;
    --most: 80px;
    --room: min(100vw - env(safe-area-inset-left) - env(safe-area-inset-right), 1400px);
    --card: min(var(--most), (var(--room) - 12px) / var(--columns) - 3px);
    --lift: 6px;
    position: relative;
    display: grid;
    grid-area: hand;
    grid-template: repeat(var(--rows), calc(var(--card) * 4 / 3)) / repeat(var(--columns), var(--card));
    gap: 7px 3px;
    justify-content: center;
    padding: 8px 0 4px;
  }

  /* Three rows of wide cards in the height of the usual two, so that the felt loses nothing. */
  .wide {
    --tall: calc((var(--card) * 8 / 3 + 8px) / 3);
    --lift: 2px;
    grid-template: repeat(3, var(--tall)) / repeat(5, calc(var(--tall) * 1.5));
    gap: 2px 3px;
    padding: 5px 0 2px;
  }

  @media (min-width: 660px) and (orientation: landscape) {
    div {
      --columns: 14;
      --rows: 1;
      --most: min(84px, 15vh);
      grid-auto-flow: column;
      grid-auto-columns: var(--card);
      grid-template-columns: none;
    }
  }

  @media (max-width: 659px) and (orientation: landscape) {
    div {
      --columns: 14;
      --rows: 1;
      --card: calc(var(--room) / 14 - 1px);
      column-gap: 0;
    }
  }

  @media (min-height: 850px) {
    .bold {
      --most: 112px;
    }
  }

  button {
    position: relative;
    border-radius: 10%;
    box-shadow: var(--shadow);
    touch-action: none;
    transition: translate 80ms;
  }

  [aria-pressed="true"] {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 0 4px #6b4e00;
    translate: 0 calc(-1 * var(--lift));
  }

  button:focus-visible {
    z-index: 2;
    outline-offset: 3px;
  }

  .advised:not([aria-pressed="true"], :focus-visible) {
    outline: 3px dashed var(--focus);
    outline-offset: -2px;
  }

  .lifted {
    opacity: 0.45;
  }

  button:global([data-over]) {
    rotate: -5deg;
  }

  i {
    position: absolute;
    bottom: 8%;
    left: 9%;
    width: 20%;
    aspect-ratio: 1;
    border: 1.5px solid #6b4e00;
    border-radius: 50%;
    background: var(--glow);
  }

  :is(.wide, .bold) i {
    inset: -2px -1px auto auto;
    width: 11px;
  }

  small {
    position: absolute;
    right: -1px;
    bottom: -5px;
    z-index: 1;
    padding: 0 3px;
    border: 1px solid var(--edge);
    border-radius: 7px;
    background: var(--panel);
    color: var(--text);
    font-size: 0.7rem;
    line-height: 1.15;
  }

  .high {
    border-color: var(--panel);
    background: var(--bad);
    color: var(--panel);
    font-weight: 700;
  }

  @media (prefers-reduced-motion: reduce) {
    button {
      transition: none;
    }
  }
</style>
