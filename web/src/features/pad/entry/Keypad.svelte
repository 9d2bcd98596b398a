<script lang="ts" module>
const DIGITS = [..."123456789+0×"];
/** A keyboard's signs. Those that make no sum are kept too, or 2.5 would pass for 25. */
const SIGNS: Record<string, string> = {
  "*": "×",
  X: "×",
  " ": "+",
  "-": "-",
  ".": ".",
  ",": ",",
  "/": "/",
};
/** Other keys that type a rank. W and D are the Polish jack and queen. */
const TYPED: Record<string, string> = { 1: "10", T: "10", W: "J", D: "Q", "*": "Joker" };
</script>

<script lang="ts">
import Icon from "../../../ui/Icon.svelte";
import { RANKS } from "../../../cards/notation";
import { cardName, rankLetter } from "../../../cards/words";
import { padWords } from "../../../words/pad";

/** Digits or ranks on the left; on the right, under the thumb, the keys that both share. */
type Props = {
  byRanks: boolean;
  unopened?: () => void;
  onward: { label: string; ready: boolean; go: () => void };
  onsign: (sign: string) => void;
  onerase: () => void;
  onswitch: () => void;
  /** A keyboard is in use, and its Enter is no longer for the button that has the focus. */
  ontyping: () => void;
};
let { byRanks, unopened, onward, onsign, onerase, onswitch, ontyping }: Props = $props();
const signs = $derived(byRanks ? [...RANKS, "Joker"] : DIGITS);

function onkeydown(event: KeyboardEvent) {
  const [key, { localName }] = [event.key.toUpperCase(), event.target as Element];
  if (event.ctrlKey || event.metaKey || event.altKey || localName === "select") return;
  const sign = (byRanks && TYPED[key]) || key;
  if (signs.includes(sign)) onsign(sign);
  else if (!byRanks && SIGNS[key] && (key !== " " || !["button", "input"].includes(localName))) onsign(SIGNS[key]);
  else if (key === "BACKSPACE") onerase();
  else if (key === "ENTER" && localName !== "button") onward.go();
  else return;
  event.preventDefault();
  ontyping();
}
</script>

<svelte:window {onkeydown} />

<div class="keypad" data-keypad>
  <div class={["signs", { ranks: byRanks }]}>
    {#each signs as sign}
      {const joker = $derived(sign === "Joker")}
      <button
        class={["button", { worded: joker, rest: joker }]}
        data-key={sign}
        aria-label={byRanks ? cardName(sign) : sign === "×" ? padWords("times") : undefined}
        onclick={() => onsign(sign)}
      >
        {byRanks ? rankLetter(sign) : sign}
      </button>
    {/each}
  </div>
  <button class="button" aria-label={padWords("erase")} onclick={onerase}><Icon name="erase" size={26} /></button>
  <button class="button worded" onclick={onswitch}>{padWords(byRanks ? "by-points" : "by-cards")}</button>
  {#if unopened}<button class="button worded" onclick={unopened}>{padWords("unopened")}</button>{/if}
  <button class={["button onward", { primary: onward.ready, tall: !unopened }]} aria-disabled={!onward.ready} onclick={onward.go}>
    {onward.label}
  </button>
</div>

<style>
  .keypad,
  .signs {
    display: grid;
    grid-template-rows: repeat(4, clamp(44px, 8.6vh, 62px));
    gap: 5px;
  }

  .keypad {
    grid-template-columns: minmax(0, 1fr) 4.9rem;
  }

  .signs {
    grid-row: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .ranks {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .button {
    padding: 0;
    font-size: 1.4rem;
    -webkit-user-select: none;
    user-select: none;
  }

  .button:active {
    filter: brightness(0.88);
  }

  .button.worded {
    font-size: 0.85rem;
  }

  .rest {
    grid-column: span 3;
  }

  .tall {
    grid-row: span 2;
  }

  .button.onward {
    font-size: 1.05rem;
  }
</style>
