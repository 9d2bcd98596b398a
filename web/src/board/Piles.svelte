<script lang="ts">
import { untrack } from "svelte";
import Card from "../cards/Card.svelte";
import { cardName } from "../cards/words";
import { guardTaps } from "../ui/browser/taps";
import { t } from "../words/i18n";
import { drag } from "./dragging";
import { ROOMY } from "./fitting";
import type { BoardProps } from "./model";
import { flyIn, flyOut, glide, offsetTo } from "./motion";

let { board, gestures }: BoardProps = $props();
const { turn, playback } = $derived(board);
let stock: HTMLElement;
let pile: HTMLElement;
let width = $state(0);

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
$effect(() => {
  if (turn.thrown) untrack(() => glide(pile.firstElementChild, offsetTo(pile, "[data-zone=hand]")));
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

<div class={["piles", { inviting }]} data-drop="felt">
  <button
    bind:this={stock}
    data-drawing={turn.drawing || undefined}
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
    bind:clientWidth={width}
    class={{ "named-card": board.named.pile }}
    data-zone="discard"
    data-drop="pile"
    data-top={top}
    aria-label={top ? t("pile", { card: cardName(top) }) : t("pile-empty")}
    onclick={() => gestures.tapPile()}
    onpointerdown={dragTop("pile")}
  >
    {#if top}<Card word={top} roomy={width >= ROOMY} />{/if}
    {#if playback.behind && playback.frame.step?.verb === "take"}
      <span class="taken"><Card word={turn.view.history[playback.frame.turn].taken ?? ""} /></span>
    {/if}
  </button>
</div>

<style>
  /* The table gives `--pile`, a card's width, and may turn the two with `--piles-run`. */
  .piles {
    position: relative;
    display: flex;
    flex-direction: var(--piles-run, row);
    grid-area: piles;
    gap: calc(var(--pile) / 5);
    align-items: center;
    justify-content: center;
    padding: 5px 6px 5px 10px;
  }

  button {
    position: relative;
    flex: none;
    width: var(--pile);
    height: calc(var(--pile) * 4 / 3);
    border-radius: 10%;
    box-shadow:
      inset 0 0 0 2px var(--edge),
      0 2px 6px #0006;
    touch-action: none;
  }

  /* The edges of the cards underneath. */
  [data-zone="stock"] {
    box-shadow:
      1px 2px 0 #d9d4c7,
      2px 4px 0 #a9a497,
      2px 5px 7px #0007;
  }

  [data-drawing] {
    filter: brightness(0.8);
  }

  .inviting button,
  button:global([data-over]) {
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 16px 3px #ffc83d80;
  }

  .count {
    position: absolute;
    bottom: 5%;
    left: 50%;
    padding: 0 5px;
    border-radius: 8px;
    background: #4d0d16;
    color: #fff;
    font-size: 0.75rem;
    font-weight: 700;
    translate: -50%;
  }

  .taken {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
</style>
