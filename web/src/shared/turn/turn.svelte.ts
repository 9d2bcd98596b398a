import { untrack } from "svelte";
import type { Draft, Message, Question, Shapes, View } from "../../api/types";
import { askWithRetry, RequestError } from "../../backend/ask";
import type { Session } from "../../backend/session";
import { cardOfId, type Stage } from "../../board/order";
import { without } from "../../cards/notation";
import type { BuiltTurn } from "../../store/formats";
import { store } from "../../store/store";
import { AppError, toAppError } from "../../ui/errors";

/** `spent` holds the ids of the cards that leave the hand, and `melds` any steps that lay them. */
export type Intent = {
  verb: "draw" | "take" | "put" | "discard";
  spent: string[];
  onto?: number;
  melds?: string[];
};

/** A change that is on screen already, while the server is still being asked about it. */
type Pending = Intent & { cards: string[]; move: number };

/** My turn as it is built. The page holds no rules: each draft is the server's answer. */
export class Turn {
  /** Several drafts fit what was asked, as when a joker could stand for either of two cards. */
  choices = $state.raw<{ drafts: BuiltTurn["drafts"]; onto?: number } | null>(null);
  #session: Session;
  #pending = $state.raw<Pending[]>([]);
  #error = $state.raw<AppError | null>(null);
  #asking = $state(0);
  #built = $state.raw<BuiltTurn>({ move: -1, drafts: [] });
  #base = $state.raw<{ move: number; draft: Draft } | null>(null);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
    this.#built = store.turns.get(session.state.table) ?? this.#built;
    const moment = $derived(`${this.#move} ${this.mine}`);
    $effect(() => {
      if (moment) untrack(() => this.#begin());
    });
  }

  get view(): View {
    return this.#session.state.view as View;
  }

  get mine(): boolean {
    return this.view.phase !== "over" && this.view.to_move === this.view.seat;
  }

  /** The draft that the server has agreed to. */
  get draft(): Draft {
    const { hand, table, opened, seat } = this.view;
    const base = this.#base?.move === this.#move && this.mine ? this.#base.draft : null;
    const { locked } = this.#session.state;
    const nothing = { steps: [], points: 0, needs_meld: false, jokers_owed: 0 };
    const plain = { hand, table, locked, opened: opened[seat ?? 0], fitting: [], accepts: {} };
    return this.#drafts.at(-1) ?? base ?? { ...plain, ...nothing, lacks: null, debt: null };
  }

  get waiting(): Pending[] {
    return this.#pending.filter(({ move }) => move === this.#move);
  }

  /** My hand after each draft, and after each change that is still waiting. */
  get stages(): Stage[] {
    let { hand } = this.draft;
    const waiting = this.waiting.map(({ verb, cards, spent }) => {
      hand = verb === "take" ? [...hand, this.#top] : without(hand, cards);
      return { hand, spent };
    });
    return [...this.#drafts, ...waiting];
  }

  get error(): AppError | null {
    return this.#error?.resolved ? null : this.#error;
  }

  get taken(): string | null {
    return this.draft.steps[0] === "take" || this.#is("take") ? this.#top : null;
  }

  get started(): boolean {
    return this.mine && (this.view.phase === "play" || this.taken !== null);
  }

  get drawing(): boolean {
    return this.#is("draw");
  }

  get thrown(): string | undefined {
    return this.waiting.find(({ verb }) => verb === "discard")?.cards[0];
  }

  get busy(): boolean {
    return this.#asking > 0;
  }

  get canUndo(): boolean {
    return this.stages.length > 0 && !this.thrown && !this.drawing;
  }

  /** Says why something was not done; `null` clears it. */
  showError(why: AppError | Message | null): void {
    this.#error = why && (why instanceof AppError ? why : new AppError(why));
  }

  /** Shows the intent at once, and settles it with the server after any that came before it. */
  do(intent: Intent): Promise<boolean> {
    const pending = { ...intent, cards: intent.spent.map(cardOfId), move: this.#move };
    this.showError(null);
    this.#pending = [...this.#pending, pending];
    return this.#inOrder(async () => {
      try {
        if (this.waiting.includes(pending)) await this.#settle(pending);
      } catch (error) {
        if (this.#pending.includes(pending)) throw error;
      } finally {
        this.#drop(pending);
      }
    });
  }

  /** Resolves once every intent so far has its answer. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  /** Takes back the last change on screen, whether or not the server has answered it. */
  undo(): void {
    const last = this.waiting.at(-1);
    this.showError(null);
    if (last) this.#drop(last);
    else this.#keep(this.#drafts.slice(0, -1));
  }

  pick(draft: (Draft & Stage) | null): void {
    this.choices = null;
    if (draft) this.#keep([...this.#drafts, draft]);
  }

  /** Replaces the draft with these steps; one undo brings the old one back. */
  layOut(steps: string[]): Promise<boolean> {
    this.showError(null);
    return this.#inOrder(async () => {
      const move = this.#move;
      const { drafts } = await this.#ask({ steps });
      if (move === this.#move) this.pick(drafts[0]);
    });
  }

  /** The numbers of the melds that would take these cards together; 0 is a new meld. */
  async accepting(cards: string[]): Promise<number[]> {
    return (await this.#ask({ cards })).accepts;
  }

  get #move(): number {
    return this.#session.state.next_move;
  }

  get #top(): string {
    return this.view.discards[this.view.discards.length - 1];
  }

  get #drafts(): BuiltTurn["drafts"] {
    return this.#built.move === this.#move && this.mine ? this.#built.drafts : [];
  }

  #is(verb: Intent["verb"]): boolean {
    return this.waiting.some((pending) => pending.verb === verb);
  }

  #begin(): void {
    const move = this.#move;
    this.choices = null;
    this.showError(null);
    if (this.#built.move !== move && this.#built.drafts.length) {
      // Another tab may have begun this move already.
      const stored = store.turns.get(this.#session.state.table);
      this.#keep(stored?.move === move ? stored.drafts : []);
    }
    if (!this.mine || this.view.phase !== "play") return;
    void this.#inOrder(async () => {
      if (move === this.#move)
        this.#base = { move, draft: (await this.#ask({ steps: [] })).drafts[0] };
    });
  }

  async #settle(pending: Pending): Promise<void> {
    const { verb, cards, spent, onto, melds, move } = pending;
    if (verb === "draw" || verb === "discard") {
      const steps = verb === "draw" ? ["draw"] : [...this.draft.steps, `discard ${cards[0]}`];
      if (verb === "discard" && this.draft.debt) throw new AppError(this.draft.debt);
      return this.#session.act("move", { number: move, move: steps.join("; ") });
    }
    const steps = verb === "take" ? ["take"] : melds && [...this.draft.steps, ...melds];
    const question = steps ? { steps } : { cards, put: true, onto };
    const drafts = (await this.#ask(question)).drafts.map((draft) => ({ ...draft, spent }));
    // The answer is of no use once it was undone, or the move is over.
    if (!this.waiting.includes(pending)) return;
    this.#drop(pending);
    if (drafts.length > 1) this.choices = { drafts, onto };
    else this.pick(drafts[0]);
  }

  #drop(pending: Pending): void {
    this.#pending = this.#pending.filter((other) => other !== pending);
  }

  async #ask(question: Partial<Question<"draft">>): Promise<Shapes["Drafts"]> {
    const { hand, table, opened, to_move, phase, rules } = this.view;
    const seat = {
      hand,
      melds: table,
      rules,
      opened: opened[to_move],
      drawn: phase === "play",
      top: this.#top,
    };
    const asked = { steps: this.draft.steps, cards: [], put: false, ...question };
    const body = { ...seat, ...asked, onto: question.onto ?? null };
    const answer = await askWithRetry("draft", body);
    if (answer.refusal) throw new RequestError(answer.refusal);
    return answer;
  }

  #inOrder(work: () => Promise<void>): Promise<boolean> {
    const done = this.#queue.then(work).then(
      () => true,
      (error) => {
        this.showError(toAppError(error));
        return false;
      },
    );
    this.#asking += 1;
    this.#queue = done.then(() => this.#asking--);
    return done;
  }

  #keep(drafts: BuiltTurn["drafts"]): void {
    this.#built = { move: this.#move, drafts };
    const kept = drafts.length ? this.#built : undefined;
    store.turns.set(this.#session.state.table, kept);
  }
}
