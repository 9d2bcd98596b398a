<script lang="ts">
import { t } from "../words/i18n";
import Card from "./Card.svelte";
import { cardName } from "./words";

/** A row of cards to look at. An empty word is a card face down. */
type Props = { words: string[]; width?: number; locked?: boolean; marked?: string | null };
let { words, width = 30, locked = false, marked = null }: Props = $props();
const label = $derived(
  words.every(Boolean)
    ? words.map((word) => cardName(word)).join(", ")
    : t("cards-face-down", { count: words.length }),
);
</script>

<span class="cards" role="img" aria-label={label} style:--width="{width}px">
  {#each words as word, place}
    <span class={{ marked: words.indexOf(marked ?? "-") === place }}>
      <Card {word} face="narrow" locked={locked && word.startsWith("Joker")} />
    </span>
  {/each}
</span>

<style>
  .cards {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px 1px;
    vertical-align: middle;
  }

  .cards > span {
    width: var(--width);
  }

  .marked {
    z-index: 1;
    border-radius: 4px;
    box-shadow: 0 0 0 3px var(--glow);
    translate: 0 -3px;
  }
</style>
