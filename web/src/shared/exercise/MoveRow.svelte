<script lang="ts" module>
import type { Shapes } from "../../api/types";

export type Row = {
  label: string;
  move: Shapes["ShownTurn"];
  tone?: "good" | "bad";
  cost?: number | null;
};
</script>

<script lang="ts">
import Icon from "../../ui/Icon.svelte";
import Card from "../../cards/Card.svelte";
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import { fatesOf } from "./fates";

/** One move, in words and on the hand that it starts from. The card that it gains comes last. */
type Props = { row: Row; hand: string[]; mine: boolean; named: string[] };
let { row, hand, mine, named }: Props = $props();
const { turn, gained } = $derived(row.move);
const gains = $derived(/^(draw|take)/.test(turn));
const cards = $derived(gains ? [...hand, gained ?? ""] : hand);
const fates = $derived(fatesOf(cards, turn));
</script>

<section class={row.tone} data-row={turn} aria-label={row.label}>
  <p>
    <b>{row.label}:</b>
    <Prose played text={turnInWords(turn, gained, mine, gained)} />
  </p>
  <div aria-hidden="true">
    {#each cards as word, place}
      <span
        class={[fates[place], { "named-card": named.includes(word), gained: gains && place === hand.length }]}
        data-fate={fates[place]}
        data-word={word}
      >
        <Card {word} face="narrow" />
        {#if fates[place] === "thrown"}<i><Icon name="close" size={11} /></i>{/if}
      </span>
    {/each}
  </div>
</section>

<style>
  section {
    --tone: var(--edge);
    padding: 3px 4px 5px;
    border: 1px solid var(--line);
    border-left: 4px solid var(--tone);
    border-radius: 8px;
    background: var(--panel);
  }

  .good {
    --tone: var(--good);
  }

  .bad {
    --tone: var(--bad);
  }

  p {
    font-size: 0.92em;
    line-height: 1.3;
  }

  :is(.good, .bad) b {
    color: var(--tone);
  }

  div {
    display: flex;
    gap: 1px;
    padding-top: 9px;
  }

  span {
    position: relative;
    flex: 0 1 min(2.6rem, max(5.2vh, 1.5rem));
    min-width: 0;
    border-radius: 4px;
  }

  /* A card that is laid rises towards the table. */
  .laid {
    box-shadow: 0 4px 0 var(--good);
    translate: 0 -6px;
  }

  .thrown {
    z-index: 1;
    box-shadow: 0 0 0 2px var(--tone);
  }

  .gained {
    margin-left: 5px;
  }

  .gained::after {
    position: absolute;
    bottom: -4px;
    left: calc(50% - 5px);
    width: 8px;
    height: 8px;
    border: 1px solid #4a3600;
    border-radius: 50%;
    background: var(--glow);
    content: "";
  }

  i {
    position: absolute;
    top: -9px;
    left: calc(50% - 6.5px);
    display: grid;
    padding: 1px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--panel);
  }
</style>
