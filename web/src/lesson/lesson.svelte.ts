import type { Message } from "../app/words";
import { cardOf, stepsOf, without } from "../cards/notation";
import { insist, type Refused } from "../server/ask";
import type { Session } from "../server/session";
import type { Action, Details, Shapes } from "../server/types";
import { store } from "../store/store";
import type { Guide } from "../turn/controls.svelte";
import { cardOfId } from "../turn/order";
import type { Intent, Turn } from "../turn/turn.svelte";

/** The lesson keeps nothing on the server: each request carries all my moves so far. */
export class Lesson implements Session, Guide {
  readonly online = true;
  readonly elapsed = 0;
  readonly signs = {};
  readonly token = null;
  shown = $state.raw<Shapes["Lesson"] | null>(null);
  #moves = store.lesson.get();
  /** Whether it was begun on an earlier visit, and not finished. */
  readonly resumed = this.#moves !== null;

  get state() {
    return (this.shown as Shapes["Lesson"]).snapshot.state;
  }

  get live() {
    return (this.shown as Shapes["Lesson"]).snapshot.live;
  }

  async act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    if (action === "move")
      await this.#show([...(this.#moves ?? []), (details as Details<"move">).move]);
  }

  says(turn: Turn): Message {
    return this.#next(turn).says;
  }

  cards(turn: Turn): string[] {
    return this.#next(turn).cards;
  }

  allows(turn: Turn, intent: Intent): boolean {
    const { verb, cards, meld } = this.#next(turn);
    const sameCards =
      cards.length === intent.spent.length && !without(cards, intent.spent.map(cardOfId)).length;
    const expected = ["meld", "add", "swap"].includes(verb) ? "put" : verb;
    return intent.verb === expected && sameCards && (intent.onto ?? 0) === meld;
  }

  /** Goes on where I stopped, or from the start if the lesson has changed since. */
  async open(): Promise<void> {
    try {
      await this.#show(this.#moves ?? []);
    } catch (failure) {
      if (!this.#moves?.length || (failure as Refused).code === "offline") throw failure;
      await this.#show([]);
    }
  }

  async #show(moves: string[]): Promise<void> {
    this.shown = await insist("lesson", { moves });
    this.#moves = moves;
    store.lesson.set(this.state.revealed ? null : moves);
  }

  #next(turn: Turn) {
    const steps = (this.shown as Shapes["Lesson"]).turn;
    const done = Number(turn.view.phase === "play") + turn.draft.steps.length;
    const { step, words: says } = steps[Math.min(steps.length - 1, done)];
    const { verb, words, meld } = stepsOf(step)[0];
    return { verb, cards: words.map(cardOf), meld, says };
  }
}
