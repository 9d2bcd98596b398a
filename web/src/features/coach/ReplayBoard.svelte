<script lang="ts">
import { FACTS } from "../../api/facts";
import type { Shapes } from "../../api/types";
import Cards from "../../cards/Cards.svelte";
import { compareCards } from "../../cards/notation";
import { cardName } from "../../cards/words";
import { t } from "../../words/i18n";

/** One position of a replay. With a `seat`, only that seat's cards are open. */
type Props = {
  position: Shapes["ReplayPosition"];
  names: string[];
  mover?: number;
  seat: number | null;
};
let { position, names, mover, seat }: Props = $props();
let room = $state(300);
const width = $derived(Math.min(36, Math.floor(room / FACTS.hand_size) - 1));
</script>

<div class="board" data-zone="replay">
  <div class="hands" bind:clientWidth={room}>
    {#each position.hands as hand, owner}
      {const open = $derived(seat === null || seat === owner)}
      {#if hand.length || owner === mover}
        <div data-hand={owner} style:min-height="{width * 1.55 + 22}px">
          <div class="name">{names[owner]} · {t("cards", { count: hand.length })}</div>
          {#if hand.length}
            <Cards
              words={open ? [...hand].sort(compareCards("suit")) : hand.map(() => "")}
              marked={open && owner === mover ? position.gained : null}
              {width}
            />
          {/if}
        </div>
      {/if}
    {/each}
  </div>
  <div class="row melds">
    <span class="piles" role="img" aria-label={position.top ? t("pile", { card: cardName(position.top) }) : t("pile-empty")}>
      <Cards words={["", position.top]} {width} />
    </span>
    {#each position.table as meld, place}
      <Cards words={meld.split("-")} locked={position.locked[place]} {width} />
    {/each}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.5rem 0.6rem 0.7rem;
    border-radius: 14px;
    background: var(--felt);
    color: var(--on-felt);
    font-size: 0.85rem;
  }

  .hands {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  .melds {
    align-content: start;
    padding-top: 0.6rem;
    border-top: 1px solid #fff4;
  }

  .piles {
    padding-right: 0.5rem;
    border-right: 1px solid #fff4;
  }
</style>
