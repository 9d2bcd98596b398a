<script lang="ts">
import { tick, untrack } from "svelte";
import { innerHeight, innerWidth } from "svelte/reactivity/window";
import Card from "../cards/Card.svelte";
import { cardName, meldName } from "../cards/words";
import { settings } from "../store/settings.svelte";
import { noteTap } from "../ui/browser/taps";
import { t } from "../words/i18n";
import { drag } from "./dragging";
import { ROOMY } from "./fitting";
import { layOutHand, type Point } from "./hand-layout";
import type { BoardProps } from "./model";
import { glide, offsetTo } from "./motion";
import { cardOfId } from "./order";
import { rearrange } from "./rearranging";

let { board, gestures }: BoardProps = $props();
const { hand, turn, advised, risks } = $derived(board);
let zone: HTMLElement;
let width = $state(0);
let focused = $state("");

/** A risk from this many in 100 stands out. */
const HIGH_RISK = 15;

const screen = $derived({ width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 });
const upright = $derived(screen.height > screen.width);
const isLow = $derived(!upright && screen.height <= 500);
/** A small screen may have no room for a button over each meld. Lay all is still there. */
const hasButtons = $derived(screen.height >= (turn.view.table.length > 12 ? 760 : 560));
const face = $derived(
  settings.largeCards ? (upright && screen.width < 500 ? "wide" : "bold") : "whole",
);
const tallness = $derived(face === "wide" ? 2 / 3 : 4 / 3);
/** The hand's share of the screen's height. It gets what the melds do not need. */
const share = $derived.by(() => {
  const melds = turn.view.table.length;
  if (!upright) return isLow ? 0.25 : melds > 2 ? 0.2 : 0.34;
  return melds > 6 ? 0.225 : melds > 3 ? 0.33 : 0.41;
});
/** A desktop, or a tablet on its side, has room for the whole hand in one row. */
const most = $derived.by(() => {
  if (isLow) return 60;
  // Six to a row leaves any hand room for its gaps, so a phone's cards keep one size.
  if (upright && screen.width < 500) return face === "wide" ? 72 : (screen.width - 36) / 6;
  return Math.min(
    108,
    screen.width >= 1000 && !upright ? screen.width / 15.5 : Math.max(72, screen.height / 8.5),
  );
});
const layout = $derived(
  layOutHand(
    hand.groups.map(({ ids, kind, mayLay }) => ({
      size: ids.length,
      kind,
      button: mayLay && hasButtons,
    })),
    {
      width: (width || screen.width) - 6,
      height: share * screen.height,
      most,
      tallness,
      spare: turn.started ? 0 : 1,
    },
  ),
);
const places = $derived(new Map(layout.groups.flat().map((at, place) => [hand.ids[place], at])));
const stop = $derived(hand.ids.includes(focused) ? focused : hand.ids[0]);
const elementOf = (id: string) => zone.querySelector<HTMLElement>(`[data-drop="card:${id}"]`);

// A card that changes its group is a new element, so it is moved, and given the focus, by hand.
let [before, hadFocus] = [undefined as Map<string, Point> | undefined, false];
$effect.pre(() => {
  if (places) hadFocus = zone?.contains(document.activeElement);
});
$effect(() => {
  const [now, { height }] = [places, layout];
  untrack(() => {
    for (const [id, { x, y }] of now) {
      const [was, card] = [before?.get(id), elementOf(id)];
      if (was) glide(card, { x: was.x - x, y: was.y - (y - height) });
      else if (before && card)
        glide(card, offsetTo(card, turn.taken ? "[data-zone=discard]" : "[data-zone=stock]"));
    }
    if (hadFocus && !zone.contains(document.activeElement)) elementOf(stop)?.focus();
    // From the bottom, which stays put as the hand grows.
    if (width) before = new Map([...now].map(([id, { x, y }]) => [id, { x, y: y - height }]));
  });
});

const labelOf = (id: string, risk?: number) =>
  [
    cardName(cardOfId(id)),
    id === hand.newest && t("new-card"),
    risk !== undefined && t("risk-mark", { chance: risk }),
  ]
    .filter(Boolean)
    .join(", ");

function press(event: PointerEvent, id: string) {
  noteTap();
  const carried = hand.chosen.includes(id) ? hand.chosen : [id];
  drag(event, {
    start: () => gestures.drag(carried),
    end: () => gestures.drag([]),
    drop(place, at) {
      if (!rearrange(gestures, carried, place, at)) gestures.drop(carried, id, place);
    },
  });
}

/** The nearest card in the row above or below. */
function inNextRow(id: string, by: number): string {
  const from = places.get(id) as Point;
  const away = ({ x, y }: Point) => 1000 * Math.abs(y - from.y) + Math.abs(x - from.x);
  const beyond = [...places].filter(([, { y }]) => Math.sign(y - from.y) === by);
  return beyond.sort(([, one], [, other]) => away(one) - away(other))[0]?.[0] ?? id;
}

async function onkeydown(event: KeyboardEvent, id: string) {
  const { ids } = hand;
  const targets: Record<string, string | undefined> = {
    ArrowLeft: ids[ids.indexOf(id) - 1] ?? id,
    ArrowRight: ids[ids.indexOf(id) + 1] ?? id,
    ArrowUp: inNextRow(id, -1),
    ArrowDown: inNextRow(id, 1),
    Home: ids[0],
    End: ids.at(-1),
  };
  const target = targets[event.key];
  if (event.key === "Escape") gestures.clearChoice();
  if (!target) return;
  event.preventDefault();
  if (event.shiftKey) gestures.dropOnCard([id], target);
  focused = event.shiftKey ? id : target;
  await tick();
  elementOf(stop)?.focus();
}
</script>

<div
  bind:this={zone}
  bind:clientWidth={width}
  class={["hand", face]}
  data-zone="hand"
  data-drop="hand"
  role="toolbar"
  aria-label={t("hand")}
  aria-describedby="hand-keys"
  style:height="{layout.height + 8}px"
  style:--card="{layout.card}px"
  style:--tall="{Math.round(layout.card * tallness)}px"
>
  {#each hand.groups as group, number}
    {const points = $derived(layout.groups[number])}
    {const first = $derived(points[0])}
    {const cards = $derived(meldName(group.ids.map(cardOfId).join("-")))}
    <div
      class={group.kind}
      data-group={group.kind}
      role="group"
      aria-label={t(`group-${group.kind}`, { points: group.points })}
      style:left="{first.x + 3}px"
      style:top="{first.y + 8}px"
      style:width="{(points.filter(({ y }) => y === first.y).at(-1)?.x ?? 0) - first.x + layout.card}px"
    >
      {#if group.mayLay && hasButtons}
        <button class="button lay" data-action="lay" aria-label="{t('lay-group', { points: group.points })}: {cards}" onclick={() => gestures.layGroups([group])}>
          {t("lay-group", { points: group.points })}
        </button>
      {/if}
      {#each group.ids as id, place (id)}
        {const card = $derived(cardOfId(id))}
        {const risk = $derived(risks[card])}
        <button
          data-card={card}
          data-drop="card:{id}"
          class={{ "named-card": board.named.cards.includes(card), advised: advised.includes(card), lifted: board.dragged.includes(id) || (board.gathering && hand.chosen.includes(id)) }}
          style:left="{points[place].x - first.x}px"
          style:top="{points[place].y - first.y}px"
          aria-label={labelOf(id, risk)}
          aria-pressed={hand.chosen.includes(id)}
          tabindex={id === stop ? 0 : -1}
          onclick={() => gestures.choose(id)}
          onfocus={() => (focused = id)}
          onpointerdown={(event) => press(event, id)}
          onkeydown={(event) => onkeydown(event, id)}
        >
          <Card word={card} {face} roomy={layout.card >= ROOMY} />
          {#if id === hand.newest}<i></i>{/if}
          {#if risk !== undefined}<small class={["paper", { high: risk >= HIGH_RISK }]} data-risk={risk}>{risk}%</small>{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>
<span id="hand-keys" hidden>{t("hand-keys")}</span>

<style>
  .hand {
    position: relative;
    grid-area: hand;
    min-width: 0;
  }

  [data-group],
  [data-card] {
    position: absolute;
    height: var(--tall);
  }

  [data-card] {
    width: var(--card);
    border-radius: 10%;
    box-shadow: 0 1px 4px #0007;
    touch-action: none;
    transition: translate 80ms;
  }

  /* The line under a group. Each card has its own piece, so that it can go on in the next row. */
  :is(.meld, .pair) > [data-card]::after {
    position: absolute;
    inset: calc(100% + 2px) -1px auto;
    height: 4px;
    background: var(--glow);
    content: "";
  }

  .pair > [data-card]::after {
    height: 3px;
    background: #fffb;
  }

  [data-group] > [data-card]:last-child::after {
    right: 5px;
  }

  [data-group] > :is([data-card]:first-child, .lay + [data-card])::after {
    left: 5px;
  }

  .lay {
    position: absolute;
    inset: auto 0 calc(100% + 2px);
    height: 44px;
    padding: 0;
    border-color: var(--glow);
    border-radius: var(--round) var(--round) 4px 4px;
    background: var(--glow);
    color: var(--on-glow);
  }

  [aria-pressed="true"] {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--glow),
      0 3px 8px 3px #0008;
    translate: 0 -6px;
  }

  [data-card]:focus-visible {
    z-index: 2;
    outline-offset: 3px;
  }

  .advised:not([aria-pressed="true"], :focus-visible) {
    z-index: 1;
    outline: 3px dashed #0b57d0;
    outline-offset: -3px;
  }

  .lifted {
    opacity: 0.45;
  }

  [data-card]:global([data-over]) {
    rotate: -5deg;
  }

  i {
    position: absolute;
    top: -5px;
    right: 2px;
    width: 13px;
    height: 13px;
    border: 1.5px solid #4a3600;
    border-radius: 50%;
    background: var(--glow);
  }

  small {
    position: absolute;
    bottom: -3px;
    left: 0;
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
    [data-card] {
      transition: none;
    }
  }
</style>
