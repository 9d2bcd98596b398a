import { untrack } from "svelte";
import type { State } from "../../api/types";
import { cardOfId, follow, identify, movedBeside } from "../../board/order";
import { dealOf } from "../../board/playback.svelte";
import { compareCards, without } from "../../cards/notation";
import type { Layout } from "../../store/formats";
import { settings } from "../../store/settings.svelte";
import { isSame } from "../../store/storage";
import { store } from "../../store/store";
import type { Turn } from "./turn.svelte";

type Sort = typeof settings.sort;

/** My cards as I have laid them out, and those that I have chosen. All of it is local. */
export class Hand {
  #state: () => State;
  #turn: Turn;
  #layout: Layout;
  #chosen = $state.raw<string[]>([]);

  #stages: string[][] = $derived.by(() => {
    const { move, held, left } = this.#layout;
    const cards = this.#turn.view.hand;
    // What I left in hand is what stays, unless the move was not mine, as when time ran out.
    const played = move !== this.#state().next_move && !without(cards, left.map(cardOfId)).length;
    return follow(identify(cards, played ? left : held), this.#turn.stages);
  });
  #known: string[] = $derived([...new Set(this.#stages.flat())]);
  #left: string[] = $derived(this.#stages[this.#stages.length - 1]);
  #order: string[] = $derived.by(() => {
    const { order, sort } = this.#layout;
    const ids = [...order.filter((id) => this.#known.includes(id)), ...without(this.#known, order)];
    return sort === "own" && order.length ? ids : sorted(ids, sort);
  });

  ids: string[] = $derived(this.#order.filter((id) => this.#left.includes(id)));
  chosen: string[] = $derived(this.ids.filter((id) => this.#chosen.includes(id)));

  constructor(state: () => State, turn: Turn) {
    this.#state = state;
    this.#turn = turn;
    this.#layout = $state.raw(layoutAt(state()));
    $effect(() => {
      if (dealOf(state()) !== this.#layout.deal) return;
      const [move, held] = [state().next_move, this.#stages[0]];
      const layout = { ...this.#layout, move, held, left: this.#left, order: this.#order };
      untrack(() => this.#keep({ ...layout, ...this.#arrangedElsewhere(held) }));
    });
  }

  get sort(): Sort {
    return this.#layout.sort;
  }

  /** The card that I drew or took in this turn. */
  get newest(): string | undefined {
    const [held, { drawn }] = [this.#stages[0], this.#state()];
    const gained = this.#turn.taken ? without(this.#known, held) : [...held].reverse();
    return gained.find((id) => cardOfId(id) === (this.#turn.taken ?? drawn));
  }

  get lastChosen(): string | undefined {
    return this.#chosen.at(-1);
  }

  toggle(id: string): void {
    this.choose(this.#chosen.includes(id) ? without(this.#chosen, [id]) : [...this.#chosen, id]);
  }

  choose(ids: string[]): void {
    this.#chosen = ids;
  }

  /** Sorts this hand, and those dealt from now on. My other games stay as they are. */
  sortBy(sort: "suit" | "rank"): void {
    if (!this.#state().one_device) settings.sort = sort;
    this.#keep({ ...this.#layout, sort });
  }

  /** Puts cards where another is, which gives way. */
  move(moved: string[], target: string): void {
    const forward = this.ids.indexOf(moved[0]) < this.ids.indexOf(target);
    this.#rearrange(movedBeside(this.#order, moved, target, forward));
  }

  /** Puts cards in the gap that has so many of the hand's cards before it. */
  insert(moved: string[], gap: number): void {
    const [next] = without(this.ids.slice(gap), moved);
    if (next) this.#rearrange(movedBeside(this.#order, moved, next, false));
    else this.#rearrange([...without(this.#order, moved), ...moved]);
  }

  /** The card that `moved` would pass by going one place left or right. */
  beside(moved: string[], by: -1 | 1): string | undefined {
    return this.ids[this.ids.indexOf(by < 0 ? moved[0] : moved[moved.length - 1]) + by];
  }

  group(melds: string[][]): void {
    const rest = sorted(this.#order, this.sort);
    const take = (card: string) => {
      const place = rest.findIndex((id) => cardOfId(id) === card);
      return place < 0 ? [] : rest.splice(place, 1);
    };
    this.#rearrange([...melds.flat().flatMap(take), ...rest]);
  }

  /** How another tab has laid out this hand, if it has done so since this tab last stored it. */
  #arrangedElsewhere(held: string[]): Partial<Layout> {
    const stored = store.hands.get(entryOf(this.#state()));
    // Puzzles share one table's name, so another tab's may be a different hand.
    const sameHand = [this.#layout.held, held].some((ids) => isSame(ids, stored?.held));
    if (stored?.deal !== this.#layout.deal || !sameHand || isSame(stored, this.#layout)) return {};
    return { order: stored.order, sort: stored.sort };
  }

  #rearrange(order: string[]): void {
    this.#keep({ ...this.#layout, order, sort: "own" });
  }

  #keep(layout: Layout): void {
    if (isSame(layout, this.#layout)) return;
    this.#layout = layout;
    this.#chosen = this.#chosen.filter((id) => layout.left.includes(id));
    if (layout.held.length) store.hands.set(entryOf(this.#state()), layout);
  }
}

/** Each of those who share a device has a layout of their own. */
const entryOf = ({ table, seat, one_device }: State) => (one_device ? `${table}/${seat}` : table);

function layoutAt(state: State): Layout {
  const [deal, kept] = [dealOf(state), store.hands.get(entryOf(state))];
  if (kept?.deal === deal) return kept;
  const sort = state.one_device && kept && kept.sort !== "own" ? kept.sort : settings.sort;
  return { deal, move: -1, held: [], left: [], order: [], sort };
}

function sorted(ids: string[], sort: Sort): string[] {
  const compare = compareCards(sort === "rank" ? "rank" : "suit");
  return [...ids].sort((a, b) => compare(cardOfId(a), cardOfId(b)));
}
