<script lang="ts">
import type { Snippet } from "svelte";
import type { Message, State, View } from "../../api/types";
import { cardWidth, meldGap } from "../../board/fitting";
import Cards from "../../cards/Cards.svelte";
import { compareCards, stepsOf, without } from "../../cards/notation";
import Prose from "../../cards/Prose.svelte";
import { namedIn } from "../../cards/words";
import { settings } from "../../store/settings.svelte";
import Icon from "../../ui/Icon.svelte";
import { withItsCards } from "../../words/coach";
import { decimal, say, t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { reviewWords } from "../../words/review";
import type { Link } from "../history/links";
import Numbers from "../turn/Numbers.svelte";
import MoveRow, { type Row } from "./MoveRow.svelte";

/** One screen: a position as its seat saw it, one or two moves from there, and a word on them. */
type Props = {
  position: State;
  title: string;
  caption: string;
  tone?: Row["tone"];
  rows: Row[];
  /** Whether the moves are told as my own. */
  mine?: boolean;
  note: Message | string;
  /** The numbers behind the note. */
  figures?: Message | null;
  back: Link;
  /** Beside the title. */
  tools?: Snippet;
  children: Snippet;
};
let {
  position,
  title,
  caption,
  tone,
  rows,
  mine = true,
  note,
  figures,
  back,
  tools,
  children,
}: Props = $props();
const view = $derived(position.view as View);
const names = $derived(namesOf(position.seats, null));
const others = $derived(
  names
    .map((_, place) => (view.to_move + place) % names.length)
    .filter((seat) => seat !== view.to_move && view.hand_sizes[seat]),
);
const hand = $derived(
  without(view.hand, [position.drawn ?? ""]).sort(
    compareCards(settings.sort === "rank" ? "rank" : "suit"),
  ),
);
const melds = $derived(view.table.map((meld) => meld.split("-")));
const named = $derived(namedIn(withItsCards(note), view.table));
/** If the sentence names no meld, those that the last move adds to are lit. */
const litMelds = $derived(
  named.melds.length
    ? named.melds
    : stepsOf(rows[rows.length - 1].move.turn).map(({ meld }) => meld),
);
const numbers = $derived([
  ...rows.flatMap(({ label, cost }) =>
    cost && cost >= 0.05 ? reviewWords("costs", { label, points: decimal(cost) }) : [],
  ),
  ...(figures ? [say(figures)] : []),
]);

let size = $state<DOMRectReadOnly>();
/** The piles take the room of a meld of three. */
const width = $derived(
  cardWidth([3, ...melds.map(({ length }) => length)], {
    width: size?.width ?? 0,
    height: size?.height ?? 0,
    large: false,
    small: true,
  }),
);

$effect(() => {
  document.title = `${title} · Kalooki`;
});
</script>

<main data-comparison={tone ?? ""}>
  <div class="top">
    <a class="button icon" href={back.href} aria-label={back.label}><Icon name="close" /></a>
    <div class="grow">
      <h1 class={tone} tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
      <p class="name">{caption}</p>
    </div>
    {@render tools?.()}
  </div>
  <div class="felt" data-zone="position">
    <ul class="plain" aria-label={t("players")}>
      {#each others as seat}
        <li>
          <span class="name">{names[seat]}</span>
          <span role="img" aria-label={t("cards", { count: view.hand_sizes[seat] })}>
            <Icon name="cards" size={12} /><b>{view.hand_sizes[seat]}</b>
          </span>
          {#if view.opened[seat]}
            <span role="img" aria-label={t("has-opened")}><Icon name="check" size={12} /></span>
          {/if}
        </li>
      {/each}
    </ul>
    <div class="room" bind:contentRect={size}>
      <div class="melds" style:gap="{meldGap(width)}px">
        <span class="piles"><Cards words={["", ...view.discards.slice(-1)]} marked={named.cards.find((card) => view.phase === "draw" && card === view.discards.at(-1))} width={width - 1} /></span>
        {#each melds as words, place}
          <span class={["meld", { named: litMelds.includes(place + 1) }]}><Cards {words} locked={position.locked[place]} width={width - 1} /></span>
        {/each}
      </div>
    </div>
  </div>
  <div class="moves">
    {#if note}<p data-why><Prose text={say(note)} /></p>{/if}
    {#each rows as row}<MoveRow {row} {hand} {mine} named={named.cards} />{/each}
    <Numbers lines={numbers} />
  </div>
  <div class="row actions">{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template:
      "top" auto
      "felt" minmax(7rem, 1fr)
      "moves" minmax(0, auto)
      "actions" auto
      / minmax(0, 1fr);
    gap: 5px;
    max-width: 44rem;
    height: 100vh;
    height: 100dvh;
    max-height: 60rem;
    margin: 0 auto;
    padding: 4px 5px max(6px, env(safe-area-inset-bottom));
    font-size: clamp(0.875rem, min(2.3vw, 2.2vh), 1.1rem);
  }

  .top {
    display: flex;
    grid-area: top;
    gap: 5px;
    align-items: center;
  }

  h1 {
    font-size: 1.15em;
    line-height: 1.1;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .top p {
    color: var(--soft);
    font-size: 0.88em;
    line-height: 1.3;
  }

  .felt {
    display: grid;
    grid-area: felt;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 3px 6px 4px;
    border-radius: 14px;
    background: var(--felt);
    color: var(--on-felt);
  }

  ul {
    display: flex;
    gap: 0.7em;
    justify-content: center;
    font-size: 0.88em;
  }

  li,
  [role="img"] {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  /* Equal shares, so that a long name is cut before a short one. */
  li {
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
  }

  .room {
    display: flex;
    overflow: hidden auto;
  }

  .melds {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    margin: auto;
  }

  .meld {
    display: flex;
    border-radius: 4px;
  }

  .named {
    background: var(--glow);
    box-shadow: 0 0 0 3px var(--glow);
  }

  .piles {
    display: flex;
    padding: 2px 5px;
    border-radius: 6px;
    background: #0005;
  }

  .moves {
    display: grid;
    grid-area: moves;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    align-content: start;
    overflow-y: auto;
  }

  [data-why] {
    padding: 4px 8px;
    border-radius: 8px;
    background: var(--glow-soft);
    font-size: 1.05em;
    font-weight: 600;
    line-height: 1.3;
  }

  .actions {
    grid-area: actions;
    gap: 5px;
  }

  .actions > :global(.button) {
    flex: 1 1 40%;
    padding: 0 0.4rem;
  }

  .actions > :global(.error) {
    flex-basis: 100%;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    main {
      grid-template:
        "top moves" auto
        "felt moves" minmax(7rem, 1fr)
        "actions moves" auto
        / minmax(0, 1fr) 54%;
      max-width: none;
    }

    .moves {
      min-height: 0;
    }
  }
</style>
