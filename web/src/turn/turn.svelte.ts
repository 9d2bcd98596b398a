import { untrack } from "svelte";
import { t } from "../app/i18n";
import { settings } from "../app/settings.svelte";
import { load, save } from "../app/storage";
import { without } from "../cards/notation";
import { insist, sentence } from "../server/ask";
import type { Session } from "../server/session";
import type { Draft, Shapes, View } from "../server/types";

export type Intent = { verb: "draw" | "take" | "put" | "discard"; cards: string[]; onto?: number };

/** A change that is on screen already, while the server is still being asked about it. */
type Pending = Intent & { move: number };
type Saved = Record<string, { move: number; drafts: Draft[] }>;

/** My turn as it is built. The page holds no rules: each draft is the server's answer. */
export class Turn {
  refusal = $state("");
  /** Several drafts fit what was asked, as when a joker could stand for either of two cards. */
  choices = $state.raw<{ drafts: Draft[]; onto?: number } | null>(null);
  pending = $state.raw<Pending[]>([]);
  #session: Session;
  #asking = $state(0);
  #built = $state.raw<{ move: number; drafts: Draft[] }>({ move: -1, drafts: [] });
  #base = $state.raw<{ move: number; draft: Draft } | null>(null);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
    const { table } = session.state;
    this.#built = load<Saved>("drafts", {})[table] ?? this.#built;
    const moment = $derived(`${this.#move} ${this.mine} ${settings.language}`);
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
    const nothing = { steps: [], points: 0, needs_meld: false, jokers_owed: 0, debt: null };
    const plain = { hand, table, locked, opened: opened[seat ?? 0], fitting: [], accepts: {} };
    return this.#drafts.at(-1) ?? base ?? { ...plain, ...nothing };
  }

  get waiting(): Pending[] {
    return this.pending.filter(({ move }) => move === this.#move);
  }

  get hand(): string[] {
    const gained = this.#is("take") ? [this.#top] : [];
    return without(
      [...this.draft.hand, ...gained],
      this.waiting.flatMap(({ cards }) => cards),
    );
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
    return this.#drafts.length > 0 && !this.thrown;
  }

  /** Shows the intent at once, and settles it with the server after any that came before it. */
  do(intent: Intent): Promise<boolean> {
    const pending = { ...intent, move: this.#move };
    this.refusal = "";
    this.pending = [...this.pending, pending];
    return this.#inOrder(async () => {
      try {
        // A reply for an earlier move is of no use any more.
        if (pending.move === this.#move) await this.#settle(pending);
      } finally {
        this.pending = this.pending.filter((other) => other !== pending);
      }
    });
  }

  /** Resolves once every intent so far has its answer. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  undo(): Promise<boolean> {
    this.refusal = "";
    return this.#inOrder(async () => this.#keep(this.#drafts.slice(0, -1)));
  }

  pick(draft: Draft | null): void {
    this.choices = null;
    if (draft) this.#keep([...this.#drafts, draft]);
  }

  /** Replaces the draft with these steps; one undo brings the old one back. */
  layOut(steps: string[]): Promise<boolean> {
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

  get #drafts(): Draft[] {
    return this.#built.move === this.#move && this.mine ? this.#built.drafts : [];
  }

  #is(verb: Intent["verb"]): boolean {
    return this.waiting.some((pending) => pending.verb === verb);
  }

  #begin(): void {
    const move = this.#move;
    this.choices = null;
    this.refusal = "";
    if (!this.mine || this.view.phase !== "play") return;
    void this.#inOrder(async () => {
      if (move === this.#move)
        this.#base = { move, draft: (await this.#ask({ steps: [] })).drafts[0] };
    });
  }

  async #settle({ verb, cards, onto, move }: Pending): Promise<void> {
    if (verb === "draw" || verb === "discard") {
      const steps = verb === "draw" ? ["draw"] : [...this.draft.steps, `discard ${cards[0]}`];
      if (verb === "discard" && this.draft.debt) throw new Error(sentence(this.draft.debt));
      return this.#session.act({ do: "move", number: move, move: steps.join("; ") });
    }
    const question = verb === "take" ? { steps: ["take"] } : { cards, put: true, onto };
    const { drafts } = await this.#ask(question);
    if (move !== this.#move) return;
    if (drafts.length > 1) this.choices = { drafts, onto };
    else this.pick(drafts[0]);
  }

  async #ask(question: Partial<Shapes["DraftQuestion"]>): Promise<Shapes["Drafts"]> {
    const { hand, table, opened, to_move, phase, rules } = this.view;
    const seat = {
      hand,
      table,
      rules,
      opened: opened[to_move],
      drawn: phase === "play",
      top: this.#top,
    };
    const asked = { steps: this.draft.steps, cards: [], put: false, ...question };
    const body = { ...seat, ...asked, onto: question.onto ?? null };
    const answer = await insist<Shapes["Drafts"]>("/ui/draft", { body });
    if (answer.refusal) throw new Error(sentence(answer.refusal.message));
    return answer;
  }

  #inOrder(work: () => Promise<void>): Promise<boolean> {
    const done = this.#queue.then(work).then(
      () => true,
      (failure: Error) => {
        this.refusal = failure.message || t("offline");
        return false;
      },
    );
    this.#asking += 1;
    this.#queue = done.then(() => this.#asking--);
    return done;
  }

  #keep(drafts: Draft[]): void {
    const { table } = this.#session.state;
    this.#built = { move: this.#move, drafts };
    const all = { ...load<Saved>("drafts", {}), [table]: this.#built };
    if (this.#session.token) save("drafts", Object.fromEntries(Object.entries(all).slice(-6)));
  }
}
