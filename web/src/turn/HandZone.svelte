<script lang="ts">
import { tick } from "svelte";
import { flip } from "svelte/animate";
import { t } from "../app/i18n";
import { reducedMotion, settings } from "../app/settings.svelte";
import Card from "../cards/Card.svelte";
import { cardName } from "../cards/words";
import type { Controls } from "./controls.svelte";
import { drag } from "./dragging";
import { cardOfId } from "./order";

let { controls }: { controls: Controls } = $props();
const { hand, turn, session, guide } = $derived(controls);
let zone: HTMLElement;
let focused = $state("");

const gained = $derived(turn.taken ?? session.state.drawn);
const newest = $derived(
  hand.ids
    .filter((id) => cardOfId(id) === gained)
    .sort()
    .at(-1),
);
const stop = $derived(hand.ids.includes(focused) ? focused : hand.ids[0]);
const advised = $derived(turn.started ? (guide?.cards(turn) ?? []) : []);

function press(event: PointerEvent, id: string) {
  const carried = hand.chosen.includes(id) ? hand.chosen : [id];
  drag(event, {
    start: () => (controls.dragged = carried),
    drop(target) {
      controls.dragged = [];
      const [kind, which] = target?.split(":") ?? [];
      if (kind === "card") hand.move(carried, which);
      if (kind === "hand") hand.move(carried, hand.ids[hand.ids.length - 1]);
      if (kind === "felt") controls.gather(carried);
      if (kind === "meld") void controls.put(carried, Number(which));
      if (kind === "pile") void controls.discard([id]);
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
  if (event.key === "Escape") hand.choose([]);
  if (!by) return;
  event.preventDefault();
  const target = hand.ids[Math.max(0, Math.min(hand.ids.length - 1, hand.ids.indexOf(id) + by))];
  if (event.shiftKey) hand.move([id], target);
  focused = event.shiftKey ? id : target;
  await tick();
  zone.querySelector<HTMLElement>("[tabindex='0']")?.focus();
}
</script>

<div
  bind:this={zone}
  class={{ large: settings.largeCards }}
  data-zone="hand"
  data-drop="hand"
  role="toolbar"
  aria-label={t("hand")}
  aria-describedby="hand-keys"
>
  {#each hand.ids as id (id)}
    {const card = $derived(cardOfId(id))}
    <button
      animate:flip={{ duration: reducedMotion.current ? 0 : 140 }}
      data-card={card}
      data-drop="card:{id}"
      class={{ advised: advised.includes(card), lifted: controls.dragged.includes(id) || (controls.gathering && hand.chosen.includes(id)) }}
      aria-label={cardName(card) + (id === newest ? `, ${t("new-card")}` : "")}
      aria-pressed={hand.chosen.includes(id)}
      tabindex={id === stop ? 0 : -1}
      onclick={() => controls.choose(id)}
      onfocus={() => (focused = id)}
      onpointerdown={(event) => press(event, id)}
      onkeydown={(event) => onkeydown(event, id)}
    >
      <Card word={card} />
      {#if id === newest}<i></i>{/if}
    </button>
  {/each}
  {#if turn.drawing}<span data-drawing><Card /></span>{/if}
</div>
<span id="hand-keys" hidden>{t("hand-keys")}</span>

<style>
  div {
    --columns: 7;
    --rows: 2;
    --most: 80px;
    --card: min(var(--most), (min(100vw, 1400px) - 12px) / var(--columns) - 3px);
    display: grid;
    grid-area: hand;
    grid-template: repeat(var(--rows), calc(var(--card) * 4 / 3)) / repeat(var(--columns), var(--card));
    gap: 7px 3px;
    justify-content: center;
    padding: 8px 0 4px;
  }

  .large {
    --columns: 5;
    --rows: 3;
    --most: min(104px, 9.2vh);
  }

  @media (min-width: 500px) {
    .large {
      --columns: 7;
      --rows: 2;
      --most: min(112px, 13vh);
    }
  }

  @media (min-width: 660px) and (orientation: landscape) {
    div,
    .large {
      --columns: 14;
      --rows: 1;
      --most: min(84px, 15vh);
      grid-auto-flow: column;
      grid-auto-columns: var(--card);
      grid-template-columns: none;
    }

    .large {
      --most: 18vh;
    }
  }

  @media (max-width: 659px) and (orientation: landscape) {
    div,
    .large {
      --columns: 14;
      --rows: 1;
      --card: calc(100vw / 14 - 1px);
      column-gap: 0;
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
    translate: 0 -6px;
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

  @media (prefers-reduced-motion: reduce) {
    button {
      transition: none;
    }
  }
</style>
