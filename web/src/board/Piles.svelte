<script lang="ts">
import { untrack } from "svelte";
import Card from "../cards/Card.svelte";
import { cardName } from "../cards/words";
import { guardTaps } from "../ui/browser/taps";
import { t } from "../words/i18n";
import { drag } from "./dragging";
import type { BoardProps } from "./model";
import { flyIn, flyOut } from "./motion";

let { board, gestures }: BoardProps = $props();
const { turn, playback } = $derived(board);
let stock: HTMLElement;
let pile: HTMLElement;

const cards = $derived(playback.behind ? playback.frame.pile : turn.view.discards);
const top = $derived(turn.thrown ?? cards.at(turn.taken ? -2 : -1));
const inviting = $derived(turn.mine && !turn.started && !playback.behind && !turn.drawing);

let shown = -1;
$effect(() => {
  const { index, frame } = playback;
  const seat = `[data-seat="${frame.seat}"]`;
  if (index === shown + 1 && frame.seat !== turn.view.seat) {
    if (frame.step?.verb === "draw") flyOut(stock, seat);
    if (frame.step?.verb === "take")
      flyOut(stock.parentElement?.querySelector(".taken") ?? null, seat);
    if (frame.step?.verb === "discard") flyIn(pile, seat);
  }
  shown = index;
});

// The piles change as my turn starts, so a tap that was already on its way is ignored.
const myTurn = $derived(turn.mine && !playback.behind);
let wasMyTurn = untrack(() => myTurn);
$effect(() => {
  if (myTurn && !wasMyTurn) guardTaps(stock.parentElement as Element);
  wasMyTurn = myTurn;
});

const dragTop = (from: "stock" | "pile") => (event: PointerEvent) =>
  drag(event, { drop: (place) => gestures.dropTop(from, place) });
</script>

<div class={["piles", { inviting }]}>
  <button
    bind:this={stock}
    data-zone="stock"
    data-drop="stock"
    aria-label={t("stock", { count: turn.view.stock_size })}
    onclick={() => gestures.tapStock()}
    onpointerdown={dragTop("stock")}
  >
    <Card />
    <span class="count" aria-hidden="true">{turn.view.stock_size}</span>
  </button>
  <button
    bind:this={pile}
    data-zone="discard"
    data-drop="pile"
    data-top={top}
    aria-label={top ? t("pile", { card: cardName(top) }) : t("pile-empty")}
    onclick={() => gestures.tapPile()}
    onpointerdown={dragTop("pile")}
  >
    {#if top}<Card word={top} />{/if}
  </button>
  {#if playback.behind && playback.frame.step?.verb === "take"}
    <span class="taken"><Card word={turn.view.history[playback.frame.turn].taken ?? ""} /></span>
  {/if}
</div>

<style>
  .piles {
    --card: clamp(46px, min(13vw, 9vh), 86px);
    position: relative;
    display: flex;
    grid-area: piles;
    gap: 8px;
    place-self: center;
    padding: 6px 4px 2px 8px;
  }

  button {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 4 / 3);
    border-radius: 10%;
    box-shadow: inset 0 0 0 2px var(--edge);
    touch-action: none;
  }

  .inviting button,
  button:global([data-over]) {
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 0 4px #6b4e00;
  }

  .count {
    position: absolute;
    bottom: 3px;
    left: 50%;
    padding: 0 5px;
    border-radius: 8px;
    background: #4d0d16;
    color: #fff;
    font-size: 0.72rem;
    font-weight: 700;
    translate: -50%;
  }

  .taken {
    position: absolute;
    right: 4px;
    width: var(--card);
    visibility: hidden;
  }
</style>
