import type { Action, Details, Message, Shapes } from "../../api/types";
import { askWithRetry, type RequestError } from "../../backend/ask";
import type { Session } from "../../backend/session";
import { cardOfId } from "../../board/order";
import { cardOf, stepsOf, without } from "../../cards/notation";
import type { Guide } from "../../shared/turn/controls.svelte";
import type { Intent, Turn } from "../../shared/turn/turn.svelte";
import { store } from "../../store/store";

/** The lesson keeps nothing on the server: each request carries all my moves so far. */
export class Lesson implements Session, Guide {
  readonly online = true;
  readonly elapsed = 0;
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
    } catch (error) {
      if (!this.#moves?.length || (error as RequestError).code === "offline") throw error;
      await this.#show([]);
    }
  }

  async #show(moves: string[]): Promise<void> {
    this.shown = await askWithRetry("lesson", { moves });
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
