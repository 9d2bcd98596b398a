import { t } from "../app/i18n";
import { settings } from "../app/settings.svelte";
import type { Session } from "../server/session";
import { dealOf, type Playback } from "../table/playback.svelte";
import { Hand } from "./hand.svelte";
import { cardOfId } from "./order";
import { type Intent, Turn } from "./turn.svelte";

/** A lesson says what to do next, and allows nothing else. */
export interface Guide {
  text(turn: Turn): string;
  cards(turn: Turn): string[];
  allows(turn: Turn, intent: Intent): boolean;
}

/** What each gesture means. Taps, drags and keys all come here. */
export class Controls {
  readonly turn: Turn;
  readonly hand: Hand;
  /** A discard that is waiting for a yes. */
  confirming = $state.raw<{ id: string; why: "joker" | "fits" | "sure" } | null>(null);
  dragged = $state.raw<string[]>([]);
  /** Cards dragged to the felt one by one, until there are enough for a meld. */
  gathering = $state(false);
  #together = $state.raw({ key: "", accepts: [] as number[] });

  constructor(
    readonly session: Session,
    readonly playback: Playback,
    readonly guide?: Guide,
  ) {
    const turn = new Turn(session);
    this.turn = turn;
    const key = `${session.state.table}/${dealOf(session.state)}`;
    this.hand = new Hand(
      key,
      () => turn.view.hand,
      () => turn.hand,
    );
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
      if (!this.hand.chosen.length) this.gathering = false;
      if (!turn.started) this.confirming = null;
    });
  }

  /** The melds that would take the chosen cards; 0 is a new meld. */
  get accepting(): number[] {
    const cards = this.#aimed;
    if (!this.turn.started) return [];
    if (cards.length === 1) return this.turn.draft.accepts[cards[0]] ?? [];
    return this.#together.key === this.#key ? this.#together.accepts : [];
  }

  choose(id: string): void {
    this.turn.refusal = "";
    this.hand.toggle(id);
  }

  draw(): void {
    if (this.#mayStart()) void this.#do({ verb: "draw", cards: [] });
  }

  /** The pile gives a card at the start of a turn, and takes one at its end. */
  tapPile(): void {
    if (this.turn.started) void this.discard(this.hand.chosen, true);
    else if (this.#mayStart()) void this.#do({ verb: "take", cards: [] });
  }

  async put(ids: string[], onto?: number): Promise<void> {
    if (!this.#mayPlay()) return;
    if (!ids.length) return this.#refuse(t(onto ? "choose-to-add" : "choose-to-meld"));
    this.hand.spend(ids);
    const done = await this.#do({ verb: "put", cards: ids.map(cardOfId), onto });
    if (!done && !this.hand.chosen.length) this.hand.choose(ids);
  }

  gather(ids: string[]): void {
    if (!this.#mayPlay()) return;
    const all = [...new Set([...(this.gathering ? this.hand.chosen : []), ...ids])];
    this.turn.refusal = "";
    this.hand.choose(all);
    this.gathering = true;
    if (all.length >= 3) void this.put(all);
  }

  async discard(ids: string[], byTapping = false): Promise<void> {
    if (!this.#mayPlay()) return;
    if (ids.length !== 1) return this.#refuse(t("choose-to-discard"));
    const [id, card] = [ids[0], cardOfId(ids[0])];
    await this.turn.settled();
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
    this.hand.spend([id]);
    await this.#do({ verb: "discard", cards: [cardOfId(id)] });
  }

  get #aimed(): string[] {
    return (this.dragged.length ? this.dragged : this.hand.chosen).map(cardOfId);
  }

  get #key(): string {
    return `${this.#aimed.join(" ")}|${this.turn.draft.steps}|${this.session.state.next_move}`;
  }

  async #do(intent: Intent): Promise<boolean> {
    if (!this.guide || this.guide.allows(this.turn, intent)) return this.turn.do(intent);
    this.#refuse(`${t("lesson-not-yet")} ${this.guide.text(this.turn)}`);
    return false;
  }

  #mayStart(): boolean {
    if (!this.turn.mine) return this.#refuse(t("not-your-turn")) ?? false;
    if (this.turn.started)
      return this.#refuse(t(this.turn.taken ? "have-taken" : "have-drawn")) ?? false;
    this.playback.skip();
    return !this.turn.drawing;
  }

  #mayPlay(): boolean {
    if (!this.turn.started) this.#refuse(t(this.turn.mine ? "start-first" : "not-your-turn"));
    return this.turn.started && !this.turn.thrown;
  }

  #refuse(message: string): undefined {
    this.turn.refusal = message;
  }
}
