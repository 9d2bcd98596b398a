import { message, type Phrase } from "../app/i18n";
import { load, save } from "../app/storage";
import { cardOf, stepsOf, without } from "../cards/notation";
import { insist, type Refused } from "../server/ask";
import type { Session } from "../server/session";
import type { Action, Snapshot } from "../server/types";
import type { Guide } from "../turn/controls.svelte";
import { cardOfId } from "../turn/order";
import type { Intent, Turn } from "../turn/turn.svelte";

/** My five turns. The server holds the cards and the other player's part. */
const SCRIPT: [string, Phrase][][] = [
  [
    ["draw", "lesson-draw"],
    ["discard 2h", "lesson-discard"],
  ],
  [
    ["draw", "lesson-draw-again"],
    ["meld Kc-Kd-Kh", "lesson-set"],
    ["meld 5s-6s-7s", "lesson-run"],
    ["discard Jd", "lesson-opened"],
  ],
  [
    ["draw", "lesson-draw-again"],
    ["add Qh to 3", "lesson-add"],
    ["discard 3s", "lesson-discard-again"],
  ],
  [
    ["take", "lesson-take"],
    ["meld 4c-4d-4h", "lesson-take-meld"],
    ["discard 5d", "lesson-discard-again"],
  ],
  [
    ["draw", "lesson-draw-again"],
    ["swap 10h in 3", "lesson-swap"],
    ["meld 8c-9c-Joker", "lesson-joker"],
    ["discard 2d", "lesson-out"],
  ],
];

function next(turn: Turn) {
  const steps = SCRIPT[Math.min(SCRIPT.length - 1, Math.floor(turn.view.history.length / 2))];
  const done = Number(turn.view.phase === "play") + turn.draft.steps.length;
  const [step, phrase] = steps[Math.min(steps.length - 1, done)];
  const { verb, words, meld } = stepsOf(step)[0];
  return { verb, cards: words.map(cardOf), meld, phrase };
}

export const guide: Guide = {
  says: (turn) => message(next(turn).phrase, { card: next(turn).cards[0] ?? "" }),
  cards: (turn) => next(turn).cards,
  allows(turn: Turn, intent: Intent) {
    const { verb, cards, meld } = next(turn);
    const sameCards =
      cards.length === intent.spent.length && !without(cards, intent.spent.map(cardOfId)).length;
    const expected = ["meld", "add", "swap"].includes(verb) ? "put" : verb;
    return intent.verb === expected && sameCards && (intent.onto ?? 0) === meld;
  },
};

/** The lesson keeps nothing on the server: each request carries all my moves so far. */
export class Lesson implements Session {
  readonly online = true;
  readonly waited = 0;
  readonly signs = {};
  readonly token = null;
  snapshot = $state.raw<Snapshot | null>(null);
  #moves = load<string[] | null>("lesson", null);
  /** Whether it was begun on an earlier visit, and not finished. */
  readonly resumed = this.#moves !== null;

  get state() {
    return (this.snapshot as Snapshot).state;
  }

  get live() {
    return (this.snapshot as Snapshot).live;
  }

  async act(action?: Action): Promise<void> {
    const moves = [...(this.#moves ?? []), ...(action?.do === "move" ? [action.move] : [])];
    this.snapshot = await insist<Snapshot>("/ui/lesson", { body: { moves } });
    this.#moves = moves;
    save("lesson", this.state.revealed ? null : moves);
  }

  /** Goes on where I stopped, or from the start if the lesson has changed since. */
  async open(): Promise<void> {
    try {
      await this.act();
    } catch (failure) {
      if (!this.#moves?.length || (failure as Refused).code === "offline") throw failure;
      this.#moves = null;
      await this.act();
    }
  }
}
