<script lang="ts">
import { untrack } from "svelte";
import Card from "../cards/Card.svelte";
import { cardName, meldName } from "../cards/words";
import { settings } from "../store/settings.svelte";
import Face from "../ui/Face.svelte";
import { t } from "../words/i18n";
import { drag } from "./dragging";
import { cardWidth, MELD_PADDING, meldGap, rowGap } from "./fitting";
import type { Laid } from "./frames";
import type { BoardProps } from "./model";
import { flyIn, glide, offsetTo } from "./motion";
import { cardOfId } from "./order";
import { rearrange } from "./rearranging";

let { board, gestures }: BoardProps = $props();
const { turn, playback, hand } = $derived(board);
let size = $state<DOMRectReadOnly>();

/** Cards laid in or after this turn are marked as new: those since my own last turn. */
const since = $derived.by(() => {
  const seats = turn.view.history.slice(0, playback.frame.turn + 1).map(({ seat }) => seat);
  return turn.view.seat === null ? playback.frame.turn : seats.lastIndexOf(turn.view.seat) + 1;
});

/** The seat that laid a meld's oldest card. A meld of my running turn has none yet. */
const ownerOf = (cards: Laid[] | undefined): number | undefined =>
  cards && turn.view.history[Math.min(...cards.map((card) => card.turn))].seat;

const melds = $derived.by(() => {
  const laid = playback.frame.table;
  const table = playback.behind
    ? laid.map((meld) => meld.map(({ word }) => word))
    : turn.draft.table.map((meld) => meld.split("-"));
  for (const { verb, cards, onto } of turn.waiting) {
    if (verb === "put")
      table[onto ? onto - 1 : table.length] = [...(table[(onto ?? 0) - 1] ?? []), ...cards];
  }
  return table.map((words, place) => ({
    words,
    owner: board.players[ownerOf(laid[place]) ?? turn.view.seat ?? 0],
    locked: words.length === 4 && turn.draft.locked[place],
    fresh: words.map(
      (word) => (laid[place]?.find((card) => card.word === word)?.turn ?? -1) >= since,
    ),
    drafted: words.join("-") !== turn.view.table[place] && !playback.behind && turn.mine,
  }));
});

const tray = $derived(board.gathering ? hand.chosen : []);
const width = $derived(
  cardWidth([...melds.map(({ words }) => words.length), ...(tray.length ? [3] : [])], {
    width: size?.width ?? 0,
    height: size?.height ?? 0,
    large: settings.largeCards || !turn.view.hand.length,
  }),
);

// A felt too full to show everything shows what was just laid.
let latest = $state.raw<Element>();
$effect(() => {
  if (size && width) latest?.scrollIntoView({ block: "nearest" });
});

let ready = false;
$effect(() => {
  ready = true;
});

function arrive(card: Element) {
  const { seat } = untrack(() => playback.frame);
  if (ready || card.matches(".fresh, .drafted > *")) latest = card;
  if (!ready) return;
  untrack(() => {
    if (playback.behind) flyIn(card, `[data-seat="${seat}"]`);
    else if (turn.waiting.length) glide(card, offsetTo(card, "[data-zone=hand]"));
  });
}

function dragGathered(event: PointerEvent, id: string) {
  drag(event, {
    drop(place, at) {
      if (rearrange(gestures, [id], place, at)) gestures.choose(id);
      else gestures.drop(tray, id, place);
    },
  });
}
</script>

<section
  bind:contentRect={size}
  data-zone="table"
  data-drop="felt"
  aria-label={t("table")}
  style:--card="{width}px"
  style:--gap="{rowGap(width)}px {meldGap(width)}px"
  style:--padding="{MELD_PADDING}px"
>
  <div class="melds">
    {#each melds as { words, owner, locked, fresh, drafted }, place}
      {const lit = $derived(board.accepting.includes(place + 1))}
      {const notes = $derived([t("laid-by", { name: owner.name }), locked && t("locked"), fresh.includes(true) && t("changed"), lit && t("fits-here")])}
      <button
        class={["meld", { lit, drafted, named: board.named.melds.includes(place + 1) }]}
        data-meld={words.join("-")}
        data-drop="meld:{place + 1}"
        aria-label={[`${t("meld-number", { number: place + 1 })}: ${meldName(words.join("-"))}`, ...notes]
          .filter(Boolean)
          .join("; ")}
        onclick={() => gestures.tapMeld(place + 1)}
      >
        {#each words as word, at (word + words.slice(0, at).filter((other) => other === word).length)}
          <span class={{ fresh: fresh[at] }} {@attach arrive}>
            <Card {word} face="narrow" locked={locked && word.startsWith("Joker")} />
          </span>
        {/each}
        <b class="owner" data-owner={owner.name} title={owner.name}>{#if owner.face}<Face face={owner.face} />{:else}{owner.name.match(/\P{Cf}/u)?.[0]}{/if}</b>
      </button>
    {/each}
    {#if tray.length}
      <div class="meld drafted tray" data-tray>
        {#each tray as id (id)}
          <button
            aria-label={t("take-back", { card: cardName(cardOfId(id)) })}
            onclick={() => gestures.choose(id)}
            onpointerdown={(event) => dragGathered(event, id)}
            {@attach arrive}
          >
            <Card word={cardOfId(id)} face="narrow" />
          </button>
        {/each}
      </div>
    {:else if !melds.length && (size?.height ?? 0) > 20}
      {const { opening, clean_run } = $derived(turn.view.rules)}
      <p>{t(clean_run ? "empty-table-run" : "empty-table", { points: opening })}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    grid-area: felt;
    min-height: 0;
    padding: 7px 6px;
    overflow: hidden auto;
  }

  /* Centred by its margins, which unlike `place-content` never push the top row out of reach. */
  .melds {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    justify-content: center;
    margin: auto;
  }

  p {
    max-width: 30rem;
    color: var(--soft);
    font-size: clamp(0.85rem, 2vh, 1.1rem);
    line-height: 1.2;
    text-align: center;
  }

  .meld {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: 44px;
    padding: var(--padding);
    border-radius: 7px;
  }

  .meld > :not(.owner) {
    position: relative;
    width: var(--card);
    scroll-margin: 10px;
  }

  .owner {
    --face: clamp(15px, var(--card) * 0.45, 26px);
    position: absolute;
    bottom: calc(50% - var(--card) * 0.775 - min(6px, var(--face) * 0.45));
    left: calc(var(--face) * -0.45);
    display: grid;
    place-content: center;
    width: var(--face);
    height: var(--face);
    border-radius: 50%;
    background: #fbeec8;
    box-shadow: 0 0 0 1px #0006;
    color: var(--on-glow);
    font-size: calc(var(--face) * 0.68);
  }

  .tray {
    min-width: calc(3 * var(--card));
  }

  .tray button {
    min-width: 44px;
    touch-action: none;
  }

  .drafted {
    outline: 2px dashed #fff;
  }

  .lit,
  .named,
  .meld:global([data-over]) {
    background: var(--glow);
    box-shadow: 0 0 0 3px var(--glow);
  }

  .meld:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 2px;
  }

  .lit::after {
    position: absolute;
    top: -9px;
    right: -7px;
    width: 18px;
    border-radius: 50%;
    background: var(--glow);
    color: #000;
    font-weight: 800;
    line-height: 18px;
    content: "+";
  }

  /* Neighbours' lines join, so a whole new meld has one. */
  .fresh::after {
    position: absolute;
    inset: -4px 0 auto;
    height: 3px;
    background: var(--glow);
    content: "";
  }
</style>
