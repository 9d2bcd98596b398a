<script lang="ts">
import figures from "virtual:courts";
import Lettering from "./Lettering.svelte";
import { faceOf } from "./notation";
import Suit, { inkOf } from "./Suit.svelte";
import { rankLetter } from "./words";

const SIZES = { whole: [60, 80], bold: [60, 80], wide: [66, 44], narrow: [40, 62] };

/**
 * Without a `word`, the card lies face down. A narrow face is the index alone, for the table.
 * Bold and wide faces are for larger cards: the index fills them. A `roomy` court has its figure.
 */
type Props = { word?: string; face?: keyof typeof SIZES; locked?: boolean; roomy?: boolean };
let { word = "", face = "whole", locked = false, roomy = false }: Props = $props();

const { joker, rank, suit } = $derived(faceOf(word));
const [width, height] = $derived(SIZES[face]);
const least = $derived(Math.min(width, height * 0.75));
const letter = $derived(rankLetter(rank));
</script>

<svg viewBox="0 0 {width} {height}" aria-hidden="true" fill={inkOf(joker ? "" : suit)}>
  <rect class={["card", { joker, locked }]} x="0.5" y="0.5" width={width - 1} height={height - 1} rx="6" />
  {#if !word}
    <rect x="4" y="4" width={width - 8} height={height - 8} rx="3.5" fill="#8f1d2c" />
    <rect x="7.5" y="7.5" width={width - 15} height={height - 15} rx="2" fill="none" stroke="#e9b9a6" />
    <path d="M{width / 2} 10 {width - 10} {height / 2} {width / 2} {height - 10} 10 {height / 2}Z" fill="#741421" stroke="#e9b9a6" stroke-width="0.6" />
    <g fill="#e9b9a6"><Suit suit="d" x={width / 2} y={height / 2} size={least / 3} /></g>
  {:else if joker && rank}
    <g fill="#ffd75e"><Suit suit="joker" x={locked ? 13 : width / 2} y={15} size={21} /></g>
    {#if locked}
      <path d="M26 14h11v10H26Z" fill="#fff" />
      <path d="M28.5 14v-3a3 3 0 0 1 6 0v3" fill="none" stroke="#fff" stroke-width="2" />
    {/if}
    <rect x="2.5" y="30" width={width - 5} height={height - 32.5} rx="4" fill="#fffefb" />
    <Lettering text={letter} x={suit ? 13 : 20} y={38} size={suit && /10|W/.test(letter) ? 13 : 15} ink={inkOf(suit)} />
    {#if suit}<g fill={inkOf(suit)}><Suit {suit} x={30.5} y={45} size={13} /></g>{/if}
  {:else if joker}
    <g fill="#ffd75e"><Suit suit="joker" x={width / 2} y={height * 0.39} size={least * 0.7} /></g>
    <Lettering text="JOKER" x={width / 2} y={height * 0.74} size={least / 5.6} ink="#fff" />
  {:else if face === "wide"}
    <Lettering text={letter} x={19} y={9} size={26} ink={inkOf(suit)} />
    <Suit {suit} x={50} y={22} size={27} />
  {:else if face === "bold"}
    <Lettering text={letter} x={30} y={8} size={31} ink={inkOf(suit)} />
    <Suit {suit} x={30} y={61} size={32} />
  {:else if face === "narrow"}
    <Lettering text={letter} x={20} y={8} size={19} ink={inkOf(suit)} />
    <Suit {suit} x={20} y={45} size={23} />
  {:else if roomy && figures[word]}
    <Lettering text={letter} x={8} y={7} size={21} ink={inkOf(suit)} left />
    <Suit {suit} x={44} y={17.5} size={21} />
    <image href={figures[word]} x="3" y="34" width="54" height="42.5" />
    <rect x="3" y="34" width="54" height="42.5" rx="1.5" fill="none" stroke="#27407f" stroke-width="0.6" />
  {:else}
    <Lettering text={letter} x={9} y={9} size={23} ink={inkOf(suit)} left />
    <Suit {suit} x={36} y={57} size={34} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  .card {
    fill: var(--paper);
    stroke: #0005;
  }

  .joker {
    fill: #6a2bb0;
  }

  .locked {
    fill: #4b5058;
  }
</style>
