import { type Message, t } from "../app/i18n";
import { cardOf, stepsOf, without } from "../cards/notation";
import { insist } from "../server/ask";
import type { Session } from "../server/session";
import type { Action, Snapshot } from "../server/types";
import type { Guide } from "../turn/controls.svelte";
import type { Intent, Turn } from "../turn/turn.svelte";

/** My five turns. The server holds the cards and the other player's part. */
const SCRIPT: [string, Message][][] = [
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
  const [step, message] = steps[Math.min(steps.length - 1, done)];
  const { verb, words, meld } = stepsOf(step)[0];
  return { verb, cards: words.map(cardOf), meld, message };
}

export const guide: Guide = {
  text: (turn) => t(next(turn).message, { card: next(turn).cards[0] ?? "" }),
  cards: (turn) => next(turn).cards,
  allows(turn: Turn, intent: Intent) {
    const { verb, cards, meld } = next(turn);
    const sameCards = cards.length === intent.cards.length && !without(cards, intent.cards).length;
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
  #moves: string[] = [];

  get state() {
    return (this.snapshot as Snapshot).state;
  }

  get live() {
    return (this.snapshot as Snapshot).live;
  }

  async act(action?: Action): Promise<void> {
    const moves = action?.do === "move" ? [...this.#moves, action.move] : this.#moves;
    this.snapshot = await insist<Snapshot>("/ui/lesson", { body: { moves } });
    this.#moves = moves;
  }
}
