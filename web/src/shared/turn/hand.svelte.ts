import { untrack } from "svelte";
import type { State } from "../../api/types";
import type { HandGroup } from "../../board/model";
import { cardOfId, follow, identify, movedBeside } from "../../board/order";
import { dealOf } from "../../board/playback.svelte";
import { compareCards, without } from "../../cards/notation";
import type { Layout } from "../../store/formats";
import { settings } from "../../store/settings.svelte";
import { isSame } from "../../store/storage";
import { store } from "../../store/store";
import { Arranger } from "./arranging.svelte";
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
  #arranger: Arranger;
  #mayHelp: boolean;
  #isHelped: boolean = $derived.by(() => this.#mayHelp && settings.arrangeHand);
  sort: Sort = $derived.by(() => {
    const { sort } = this.#layout;
    return sort === "melds" && !this.#isHelped ? "suit" : sort;
  });
  #order: string[] = $derived.by(() => {
    const { order } = this.#layout;
    const ids = [...order.filter((id) => this.#known.includes(id)), ...without(this.#known, order)];
    if (this.sort === "melds") return this.#arranged(sorted(this.#known, "suit")).flat();
    return this.sort === "own" && order.length ? ids : sorted(ids, this.sort);
  });
  /** The cards in hand, with a gap between any two lists. */
  #parts: string[][] = $derived.by(() => {
    const ids = this.#order.filter((id) => this.#left.includes(id));
    if (this.sort === "melds") return this.#arranged(sorted(this.#left, "suit"));
    const numbers = this.sort === "own" ? (this.#layout.groups ?? {}) : {};
    const starts = [...ids.keys()].filter((at) => !at || numbers[ids[at]] !== numbers[ids[at - 1]]);
    return starts.map((start, place) => ids.slice(start, starts[place + 1]));
  });

  groups: HandGroup[] = $derived.by(() => {
    const turn = this.#turn;
    const isOpen = this.#arranger.isCurrent && this.#arranger.found.opens && turn.started;
    return this.#parts
      .flatMap((ids) => this.#cutAtMelds(ids))
      .map((ids) => {
        const { kind = "loose", points = 0 } = this.#judged(ids) ?? {};
        const leavesOne = ids.length < this.#left.length;
        const mayLay = kind === "meld" && isOpen && leavesOne && !turn.waiting.length;
        return { ids, kind, points, mayLay };
      });
  });
  ids: string[] = $derived(this.#parts.flat());
  chosen: string[] = $derived(this.ids.filter((id) => this.#chosen.includes(id)));

  constructor(state: () => State, turn: Turn, mayHelp: boolean) {
    this.#state = state;
    this.#turn = turn;
    this.#mayHelp = mayHelp;
    this.#layout = $state.raw(layoutAt(state()));
    this.#arranger = new Arranger(turn, () => {
      if (!this.isGrouped) return null;
      return this.sort === "melds" ? "best" : this.#parts.map((ids) => ids.map(cardOfId));
    });
    $effect(() => {
      if (dealOf(state()) !== this.#layout.deal) return;
      const [move, held] = [state().next_move, this.#stages[0]];
      const layout = { ...this.#layout, move, held, left: this.#left, order: this.#order };
      untrack(() => this.#keep({ ...layout, ...this.#arrangedElsewhere(held) }));
    });
  }

  get offersMelds(): boolean {
    return this.#isHelped;
  }

  /** Whether its melds are marked, and counted toward the opening. */
  get isGrouped(): boolean {
    return this.#isHelped && (this.sort === "melds" || this.sort === "own");
  }

  get isBusy(): boolean {
    return this.#arranger.isPending;
  }

  /** The step that lays a group, with its jokers declared. */
  stepFor({ ids }: HandGroup): string {
    return `meld ${this.#judged(ids)?.meld}`;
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
  sortBy(sort: Exclude<Sort, "own">): void {
    if (!this.#state().one_device) settings.sort = sort;
    this.#keep({ ...this.#layout, sort });
  }

  /** Puts cards where another is, which gives way. */
  move(moved: string[], target: string): void {
    const forward = this.ids.indexOf(moved[0]) < this.ids.indexOf(target);
    this.#rearrange(movedBeside(this.#order, moved, target, forward), moved, target);
  }

  /** Puts cards after so many of the hand's. Between two groups, or at an end, they make their own. */
  insert(moved: string[], gap: number): void {
    const [last, next] = [
      without(this.ids.slice(0, gap), moved).at(-1),
      without(this.ids.slice(gap), moved)[0],
    ];
    const isWithin = this.#parts.some((ids) => last && ids.includes(last) && ids.includes(next));
    if (next)
      this.#rearrange(movedBeside(this.#order, moved, next, false), moved, isWithin ? next : null);
    else this.#rearrange([...without(this.#order, moved), ...moved], moved, null);
  }

  /** Makes these cards a group, at the front of the hand. */
  setApart(ids: string[]): void {
    this.#rearrange([...ids, ...without(this.#order, ids)], ids, null);
    this.choose([]);
  }

  /** The card that `moved` would pass by going one place left or right. */
  beside(moved: string[], by: -1 | 1): string | undefined {
    return this.ids[this.ids.indexOf(by < 0 ? moved[0] : moved[moved.length - 1]) + by];
  }

  /** As the last answer has them. A card that it does not know yet lies by itself at the end. */
  #arranged(ids: string[]): string[][] {
    const rest = [...ids];
    const take = (card: string) => {
      const place = rest.findIndex((id) => cardOfId(id) === card);
      return place < 0 ? [] : rest.splice(place, 1);
    };
    const parts = this.#arranger.found.groups.map(({ cards }) => cards.flatMap(take));
    return [...parts, rest].filter((part) => part.length);
  }

  /** One of my own groups may hold a meld and more, which the last answer has apart. */
  #cutAtMelds(ids: string[]): string[][] {
    const { groups } = this.#arranger.found;
    const asked = groups.flatMap(({ cards }) => cards);
    if (this.sort !== "own" || !this.isGrouped || !isSame(asked, this.ids.map(cardOfId)))
      return [ids];
    const rest = [...this.ids];
    const pieces = groups.map(({ cards }) => rest.splice(0, cards.length));
    return pieces.map((piece) => piece.filter((id) => ids.includes(id))).filter(([id]) => id);
  }

  #judged(ids: string[]) {
    const groups = this.isGrouped ? this.#arranger.found.groups : [];
    return groups.find(({ cards }) => isSame(cards, ids.map(cardOfId)));
  }

  /** How another tab has laid out this hand, if it has done so since this tab last stored it. */
  #arrangedElsewhere(held: string[]): Partial<Layout> {
    const stored = store.hands.get(entryOf(this.#state()));
    // Puzzles share one table's name, so another tab's may be a different hand.
    const sameHand = [this.#layout.held, held].some((ids) => isSame(ids, stored?.held));
    if (stored?.deal !== this.#layout.deal || !sameHand || isSame(stored, this.#layout)) return {};
    return { order: stored.order, sort: stored.sort, groups: stored.groups };
  }

  /** The `moved` cards join the group of another, or make a new one. The other gaps stay. */
  #rearrange(order: string[], moved: string[], joining: string | null): void {
    const numbered = this.#parts.flatMap((ids, number) => ids.map((id) => [id, number] as const));
    const groups = this.sort === "own" ? { ...this.#layout.groups } : Object.fromEntries(numbered);
    const number = joining ? groups[joining] : 1 + Math.max(0, ...Object.values(groups));
    for (const id of moved) groups[id] = number;
    const kept = Object.entries(groups).filter(
      ([id, at]) => order.includes(id) && at !== undefined,
    );
    this.#keep({ ...this.#layout, order, sort: "own", groups: Object.fromEntries(kept) });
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
