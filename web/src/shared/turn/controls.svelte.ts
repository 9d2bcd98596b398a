import type { Message } from "../../api/types";
import type { Session } from "../../backend/session";
import type { BoardData, Gestures, HandGroup } from "../../board/model";
import { cardOfId } from "../../board/order";
import type { Playback } from "../../board/playback.svelte";
import { namedIn } from "../../cards/words";
import { settings } from "../../store/settings.svelte";
import { store } from "../../store/store";
import { playSound } from "../../ui/browser/sounds";
import { guardTaps } from "../../ui/browser/taps";
import { message, type Phrase } from "../../words/i18n";
import { faceAt, namesOf } from "../../words/players";
import { Hand } from "./hand.svelte";
import { Risks } from "./risks.svelte";
import { type Intent, Turn } from "./turn.svelte";

/** A lesson says what to do next, and allows nothing else. A puzzle sets a task, and allows all. */
export interface Guide {
  /** With `null`, the usual prompt is shown. */
  says(turn: Turn): Message | null;
  cards(turn: Turn): string[];
  allows(turn: Turn, intent: Intent): boolean;
  giveUp?(): void;
}

/** After so many turns, a player no longer needs to be told what a turn is. */
export const KNOWS_THE_GAME = 15;

/** What each gesture means. Taps, drags and keys all come here. */
export class Controls implements BoardData, Gestures {
  readonly turn: Turn;
  readonly hand: Hand;
  /** A discard that is waiting for a yes. */
  confirming = $state.raw<{ id: string; why: "joker" | "fits" | "sure" } | null>(null);
  dragged = $state.raw<string[]>([]);
  gathering = $state(false);
  /** The sentence of the hint that is on screen. */
  hint = $state("");
  #risks: Risks;
  /** The melds that take several cards at once, as last answered, and the `#key` asked about. */
  #together = $state.raw({ key: "", accepts: [] as number[] });

  constructor(
    readonly session: Session,
    readonly playback: Playback,
    readonly guide?: Guide,
  ) {
    const turn = new Turn(session);
    this.turn = turn;
    this.hand = new Hand(() => session.state, turn, guide === undefined);
    this.#risks = new Risks(session, turn, guide !== undefined);
    const asking = $derived(
      turn.started && this.#aimed.length > 1 && !turn.waiting.length && this.#key,
    );
    $effect(() => {
      const key = asking;
      if (!key) return;
      const cards = key.split("|")[0].split(" ");
      queueMicrotask(async () => {
        const accepts = await turn.accepting(cards).catch(() => []);
        if (key === this.#key) this.#together = { key, accepts };
      });
    });
    $effect(() => {
      if (!this.hand.chosen.length || !turn.started) this.gathering = false;
      if (!turn.started) this.confirming = null;
    });
  }

  get accepting(): number[] {
    const cards = this.#aimed;
    if (!this.turn.started) return [];
    if (cards.length === 1) return this.turn.draft.accepts[cards[0]] ?? [];
    return this.#together.key === this.#key ? this.#together.accepts : [];
  }

  get players(): BoardData["players"] {
    const { seats, seat: me } = this.session.state;
    const own = (seat: number) => (seat === me && settings.face) || null;
    return namesOf(seats, me).map((name, seat) => ({
      name,
      face: faceAt(seats[seat], seat) ?? own(seat),
    }));
  }

  /** The groups that Lay all would lay. */
  get layable(): HandGroup[] {
    const groups = this.hand.groups.filter(({ mayLay }) => mayLay);
    const laid = groups.flatMap(({ ids }) => ids).length;
    return laid < this.hand.ids.length ? groups : groups.slice(0, -1);
  }

  get advised(): string[] {
    return this.turn.started ? (this.guide?.cards(this.turn) ?? []) : [];
  }

  readonly named: BoardData["named"] = $derived.by(() => {
    const { draft, started, view } = this.turn;
    const { cards, melds } = namedIn(this.hint, draft.table);
    // Before the draw, a card of that name is the one on the pile, and not its twin in my hand.
    const top = started ? undefined : cards.find((card) => card === view.discards.at(-1));
    return { cards: cards.filter((card) => card !== top), melds, pile: top !== undefined };
  });

  get risks(): Record<string, number> {
    return this.#risks.known;
  }

  get canUndo(): boolean {
    return this.gathering || this.turn.canUndo;
  }

  choose(id: string): void {
    this.turn.showError(null);
    this.hand.toggle(id);
  }

  drag(ids: string[]): void {
    this.dragged = ids;
  }

  dropOnCard(ids: string[], target: string): void {
    this.hand.move(ids, target);
  }

  dropInGap(ids: string[], gap: number): void {
    this.hand.insert(ids, gap);
  }

  tapMeld(number: number): void {
    void this.put(this.hand.chosen, number);
  }

  layGroups(groups: HandGroup[]): void {
    if (!this.#mayPlay()) return;
    const melds = groups.map((group) => this.hand.stepFor(group));
    this.clearChoice();
    void this.#do({ verb: "put", spent: groups.flatMap(({ ids }) => ids), melds });
    // Discard is beside the button that was tapped, and the cards have moved.
    guardTaps();
  }

  tapStock(): void {
    if (this.#mayStart()) void this.#do({ verb: "draw", spent: [] });
  }

  take(): void {
    if (this.#mayStart()) void this.#do({ verb: "take", spent: [] });
  }

  /** The pile gives a card at the start of a turn, and takes one at its end. */
  tapPile(): void {
    if (this.turn.started) void this.discard(this.hand.chosen, true);
    else this.take();
  }

  dropTop(from: "stock" | "pile", place: string): void {
    if (/^(hand|card)/.test(place)) from === "stock" ? this.tapStock() : this.take();
    else if (this.#mayStart()) this.#refuse("drag-to-hand");
  }

  /** `ids` are all the cards carried, and `id` is the one under the finger. */
  drop(ids: string[], id: string, place: string): void {
    const [kind, number] = place.split(":");
    if (kind === "felt") void this.gather(ids);
    else if (kind === "meld") void this.put(ids, Number(number), true);
    else if (kind === "pile") void this.discard([id]);
    else this.#refuse("not-to-stock");
  }

  undo(): void {
    if (this.gathering) this.choose(this.hand.lastChosen as string);
    else if (this.turn.canUndo) this.turn.undo();
    else this.#refuse("nothing-to-undo");
  }

  /** Cards that were chosen by taps stay chosen after a refusal, so that one tap can mend it. */
  async put(ids: string[], onto?: number, dragged = false): Promise<void> {
    if (!this.#mayPlay()) return;
    if (!ids.length) return this.#refuse(onto ? "choose-to-add" : "choose-to-meld");
    this.clearChoice();
    const done = await this.#do({ verb: "put", spent: ids, onto });
    if (!done && !dragged && !this.hand.chosen.length) this.hand.choose(ids);
  }

  async gather(ids: string[]): Promise<void> {
    if (this.turn.waiting.length) await this.turn.settled();
    if (!this.#mayPlay()) return;
    // A fourth jack belongs with the three that were just laid.
    const [card, { draft, view }] = [cardOfId(ids[0]), this.turn];
    const isOne = ids.length === 1 && !this.gathering && card !== "Joker";
    const own = isOne ? draft.accepts[card]?.filter((number) => number > view.table.length) : [];
    if (own?.length) return this.put(ids, own.at(-1), true);
    this.turn.showError(null);
    if (!this.gathering) this.hand.choose([]);
    for (const id of ids) if (!this.hand.chosen.includes(id)) this.hand.toggle(id);
    this.gathering = true;
    if (this.hand.chosen.length >= 3) await this.put(this.hand.chosen, undefined, true);
  }

  async discard(ids: string[], byTapping = false): Promise<void> {
    if (!this.#mayPlay()) return;
    if (ids.length !== 1) return this.#refuse("choose-to-discard");
    const [id, card] = [ids[0], cardOfId(ids[0])];
    this.turn.showError(null);
    await this.turn.settled();
    // If a pending meld was refused, do not discard: the turn would end without that meld.
    if (this.turn.error) return;
    const { draft } = this.turn;
    if (this.turn.choices || !this.#mayPlay() || !this.hand.ids.includes(id)) return;
    const careful = settings.confirmDiscards && draft.hand.length > 1 && !draft.debt && !this.guide;
    if (careful && card === "Joker") this.confirming = { id, why: "joker" };
    else if (careful && draft.fitting.includes(card)) this.confirming = { id, why: "fits" };
    else if (careful && byTapping) this.confirming = { id, why: "sure" };
    else await this.throwAway(id);
  }

  async throwAway(id: string): Promise<void> {
    this.confirming = null;
    this.clearChoice();
    if (await this.#do({ verb: "discard", spent: [id] }))
      store.turnsPlayed.set(Math.min(KNOWS_THE_GAME, store.turnsPlayed.get() + 1));
  }

  /** The cards that are being dragged, or else those chosen. */
  get #aimed(): string[] {
    return (this.dragged.length ? this.dragged : this.hand.chosen).map(cardOfId);
  }

  /** Changes whenever an answer about those cards would be out of date. */
  get #key(): string {
    return `${this.#aimed.join(" ")}|${this.turn.draft.steps}|${this.session.state.next_move}`;
  }

  async #do(intent: Intent): Promise<boolean> {
    if (!this.guide || this.guide.allows(this.turn, intent)) {
      playSound(intent.spent.length ? "lay" : "slide");
      return this.turn.do(intent);
    }
    this.turn.showError(message("lesson-not-yet", { next: this.guide.says(this.turn) }));
    return false;
  }

  clearChoice(): void {
    this.hand.choose([]);
    this.gathering = false;
  }

  #mayStart(): boolean {
    if (!this.turn.mine) return this.#refuse("not-your-turn") ?? false;
    if (this.turn.started)
      return this.#refuse(this.turn.taken ? "have-taken" : "have-drawn") ?? false;
    if (!this.playback.behind) return !this.turn.drawing;
    // This tap only skips the others' turns: their discard must be seen before I choose.
    this.playback.skip();
    return false;
  }

  #mayPlay(): boolean {
    if (!this.turn.started) this.#refuse(this.turn.mine ? "start-first" : "not-your-turn");
    return this.turn.started && !this.turn.thrown;
  }

  #refuse(why: Phrase): undefined {
    this.turn.showError(message(why));
  }
}
