<script lang="ts">
import { faceOf } from "./notation";
import Suit, { inkOf } from "./Suit.svelte";
import { cardName, rankLetter, splitAtCards } from "./words";

/** Text in which cards, written in the notation, are drawn. In a turn's words they are `played`. */
let { text, played = false }: { text: string; played?: boolean } = $props();
</script>

{#each splitAtCards(text) as part, place}
  {#if place % 2}
    {const { joker, rank, suit } = $derived(faceOf(part))}
    <span role="img" aria-label={cardName(part, played)} style:color={inkOf(joker ? "" : suit)}>
      {#if joker}<svg viewBox="0 0 20 20"><Suit suit="joker" x={10} y={10} size={20} /></svg>{/if}{rankLetter(
        rank,
      )}{#if suit}<svg viewBox="0 0 20 20"><Suit {suit} x={10} y={10} size={20} /></svg>{/if}
    </span>
  {:else if part !== "-"}{part}{/if}
{/each}

<style>
  span {
    display: inline-flex;
    gap: 1px;
    align-items: center;
    padding: 0 3px;
    border: 1px solid #0003;
    border-radius: 4px;
    background: var(--paper);
    font-weight: 700;
    line-height: 1.15;
  }

  svg {
    width: 0.8em;
    fill: currentColor;
  }
</style>
