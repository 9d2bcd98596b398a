import type { Action, Details, Message, Rules, Shapes } from "../../api/types";
import { ask, type RequestError } from "../../backend/ask";
import type { Session } from "../../backend/session";
import type { Grade } from "../../store/formats";
import { store } from "../../store/store";
import { reviewMessage } from "../../words/review";
import type { PastDeal } from "../history/links";
import type { Guide } from "../turn/controls.svelte";
import type { Turn } from "../turn/turn.svelte";

/** What the service makes of my moves in one position. It keeps nothing, so each call has them all. */
export type Answerer = (moves: string[]) => Promise<Shapes["Exercise"]>;

/** Seconds. On a server's very first start the expert has to be compiled. */
const PATIENCE = 120;

export const pastTurn =
  (of: PastDeal, turn: number): Answerer =>
  (moves) =>
    ask("try_turn", { ...of, turn, moves }, PATIENCE);

export const generatedPuzzle =
  (grade: Grade, seed: number, rules: Rules): Answerer =>
  (moves) =>
    ask("try_puzzle", { grade, seed, rules, moves }, PATIENCE);

/** Whether asking again would be in vain. */
export const isGone = (error: unknown): boolean =>
  [
    "no-such-table",
    "no-such-deal",
    "no-such-turn",
    "no-such-puzzle",
    "damaged",
    "bad-request",
  ].includes((error as RequestError).code);

/** One try at a position, with the table's own controls. */
export class Try implements Session, Guide {
  readonly online = true;
  readonly elapsed = 0;
  readonly token = null;
  verdict = $state.raw<Shapes["Verdict"] | null>(null);
  gaveUp = $state(false);
  #shown: Shapes["Exercise"];
  #moves: string[] = [];

  constructor(
    start: Shapes["Exercise"],
    readonly answer: Answerer,
    readonly task?: Message,
  ) {
    this.#shown = $state.raw(start);
    // All puzzles use the same table id, so clear the draft and layout that the last one stored.
    for (const kept of [store.turns, store.hands]) kept.set(this.state.table, undefined);
  }

  get state() {
    return this.#shown.snapshot.state;
  }

  get live() {
    return this.#shown.snapshot.live;
  }

  async act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    if (action !== "move") return;
    const moves = [...this.#moves, (details as Details<"move">).move];
    const shown = await this.answer(moves);
    if (this.gaveUp) return;
    if (shown.verdict) this.verdict = shown.verdict;
    else [this.#shown, this.#moves] = [shown, moves];
  }

  says(turn: Turn): Message | null {
    const { jokers_owed, hand, steps } = turn.draft;
    if (this.task) return jokers_owed || hand.length === 1 || turn.taken ? null : this.task;
    if (!turn.started) return reviewMessage("find-best");
    const untouched = !steps.length && !turn.taken && !this.#moves.length;
    return untouched ? reviewMessage("find-best-drawn", { card: this.state.drawn }) : null;
  }

  cards(): string[] {
    return [];
  }

  allows(): boolean {
    return true;
  }

  giveUp(): void {
    this.gaveUp = true;
  }
}
