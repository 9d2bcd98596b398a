import { untrack } from "svelte";
import type { Action, Details, State } from "../../api/types";
import { askWithRetry } from "../../backend/ask";
import { observeState } from "../../backend/fairness/observing";
import type { LiveTable } from "../../backend/live-table.svelte";
import type { Session } from "../../backend/session";
import { dealOf } from "../../board/playback.svelte";
import { beReady } from "../../shared/seats/readiness";
import { store } from "../../store/store";

/** A table as I am to see it. A slow one deals on without me, so its last result waits here. */
export class CatchingUp implements Session {
  /** The first deal whose end I have not been shown. */
  #reached = $state(0);
  #ended = $state.raw<State>();
  #last?: State;

  #isBehind: boolean = $derived.by(() => {
    const { has_deal_before, seat, view, marks } = this.table.state;
    const isMyOwn = (turn: { seat: number }, place: number) =>
      turn.seat === seat && !marks.some((mark) => mark.turn === place);
    const hasDrawn = view?.to_move === seat && view.phase === "play";
    if (!has_deal_before || seat === null || hasDrawn || view?.history.some(isMyOwn)) return false;
    return this.#reached < dealOf(this.table.state);
  });

  /** Undefined until the end of the last deal has come. */
  shown: State | undefined = $derived.by(() => {
    if (!this.#isBehind) this.#last = this.table.state;
    else if (this.#ended?.results.length === dealOf(this.table.state)) this.#last = this.#ended;
    return this.#last;
  });

  constructor(readonly table: LiveTable) {
    this.#reached = store.seen.get(table.id)?.deal ?? 0;
    const missed = $derived(this.#isBehind && dealOf(table.state));
    $effect(() => {
      if (missed) untrack(() => this.#fetchEnd());
    });
    const mayCut = $derived.by(() => {
      const { next_commitment, status, seats, seat } = table.state;
      const isOwed =
        status === "playing" && seat !== null && !seats[seat].ready && !seats[seat].out;
      return isOwed && table.online && next_commitment;
    });
    $effect(() => {
      if (mayCut) untrack(() => beReady(table).catch(() => {}));
    });
  }

  get state(): State {
    return this.shown as State;
  }

  get live() {
    return this.table.live;
  }

  get online(): boolean {
    return this.table.online;
  }

  get elapsed(): number {
    return this.table.elapsed;
  }

  get chat() {
    return this.table.chat;
  }

  get token(): string | null {
    return this.table.token;
  }

  /** How many turns of the deal on screen I have watched before, on this device. */
  get turnsSeen(): number | undefined {
    const seen = store.seen.get(this.table.id);
    return seen?.deal === dealOf(this.state) ? seen.turns : undefined;
  }

  act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    return this.table.act(action, details);
  }

  noteShown(turns: number): void {
    const deal = dealOf(this.state);
    if (this.state.days && deal >= this.#reached) store.seen.set(this.table.id, { deal, turns });
  }

  goOn(): void {
    this.#reached = this.table.state.results.length;
    store.seen.set(this.table.id, { deal: this.#reached, turns: 0 });
  }

  async #fetchEnd(): Promise<void> {
    try {
      const ended = await askWithRetry("deal_before", { table: this.table.id, token: this.token });
      observeState(ended);
      this.#ended = ended;
    } catch {
      this.#reached = dealOf(this.table.state);
    }
  }
}
