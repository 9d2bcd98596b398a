import { untrack } from "svelte";
import { settings } from "../app/settings.svelte";
import { load, save } from "../app/storage";
import { compareCards } from "../cards/notation";
import { arrange, cardOfId, movedTo } from "./order";

type Orders = Record<string, string[]>;

/** My cards as I have laid them out, and those that I have chosen. All of it is local. */
export class Hand {
  #cards: () => string[];
  #key: string;
  #order = $state.raw<string[]>([]);
  #spent = $state.raw<string[]>([]);
  #chosen = $state.raw<string[]>([]);

  ids: string[] = $derived.by(() => {
    const ids = arrange(this.#order, this.#cards(), this.#spent);
    return settings.sort === "own" && this.#order.length ? ids : sorted(ids);
  });
  chosen: string[] = $derived(this.ids.filter((id) => this.#chosen.includes(id)));

  /** `held` is the hand that the server knows; `cards` is that, as a draft has changed it. */
  constructor(key: string, held: () => string[], cards: () => string[]) {
    this.#key = key;
    this.#cards = cards;
    this.#order = load<Orders>("orders", {})[key] ?? [];
    const names = $derived(held().join(" "));
    $effect(() => {
      const now = names.split(" ").filter(Boolean);
      untrack(() => {
        const ids = arrange(this.#order, now, this.#spent);
        this.#keep(this.#order.length ? ids : sorted(ids));
        this.#spent = [];
        this.#chosen = this.#chosen.filter((id) => ids.includes(id));
      });
    });
  }

  toggle(id: string): void {
    this.choose(
      this.chosen.includes(id) ? this.chosen.filter((c) => c !== id) : [...this.chosen, id],
    );
  }

  choose(ids: string[]): void {
    this.#chosen = ids;
  }

  /** These copies are the ones that leave the hand. Their places are kept for an undo. */
  spend(ids: string[]): void {
    this.#spent = [...this.#spent, ...ids];
    this.choose([]);
  }

  move(moved: string[], target: string): void {
    this.#rearrange(movedTo(this.ids, moved, target));
  }

  shift(moved: string[], by: -1 | 1): void {
    const target = this.ids[this.ids.indexOf(by < 0 ? moved[0] : moved[moved.length - 1]) + by];
    if (moved.length && target) this.move(moved, target);
  }

  group(melds: string[][]): void {
    const rest = sorted(this.ids);
    const take = (card: string) => {
      const place = rest.findIndex((id) => cardOfId(id) === card);
      return place < 0 ? [] : rest.splice(place, 1);
    };
    this.#rearrange([...melds.flat().flatMap(take), ...rest]);
  }

  #rearrange(ids: string[]): void {
    this.#keep([...ids, ...this.#order.filter((id) => !ids.includes(id))]);
    settings.sort = "own";
  }

  #keep(order: string[]): void {
    this.#order = order;
    const all = { ...load<Orders>("orders", {}), [this.#key]: order };
    save("orders", Object.fromEntries(Object.entries(all).slice(-20)));
  }
}

function sorted(ids: string[]): string[] {
  const compare = compareCards(settings.sort === "rank" ? "rank" : "suit");
  return [...ids].sort((a, b) => compare(cardOfId(a), cardOfId(b)));
}
