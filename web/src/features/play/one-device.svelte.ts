import type { Action, Details, Question, Snapshot, State } from "../../api/types";
import { askWithRetry, type RequestError } from "../../backend/ask";
import type { Session } from "../../backend/session";

const turnsOf = (state: State): number => state.view?.history.length ?? 0;

/** One way to look at a table whose people share a device, where nobody is away or waited for. */
abstract class OnDevice implements Session {
  abstract readonly state: State;
  abstract readonly token: string | null;
  readonly elapsed = 0;

  /** `first` is the first seat's session, which hears of every change. */
  constructor(protected first: Session) {}

  get online(): boolean {
    return this.first.online;
  }

  get live() {
    const { live } = this.first;
    return {
      ...live,
      connected: live.connected.map(() => true),
      replaceable_in: [],
      paused: false,
    };
  }

  act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    return this.first.act(action, details);
  }
}

/** One person's seat, for one turn. */
class OneTurn extends OnDevice {
  state: State;
  readonly turns: number;

  constructor(
    first: Session,
    readonly token: string,
    state: State,
  ) {
    super(first);
    this.state = $state.raw(state);
    this.turns = turnsOf(state);
  }

  override async act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    const question = { table: this.state.table, token: this.token, ...details } as Question<Name>;
    try {
      const { state } = (await askWithRetry(action, question)) as Snapshot;
      if (state.version > this.state.version) this.state = state;
    } catch (error) {
      if ((error as RequestError).code === "stale") await this.act("look", {});
      throw error;
    }
  }
}

/** The table as everyone may see it, and the hand of the one person who has asked for theirs. */
export class Device extends OnDevice {
  readonly token = null;
  /** The turns that were played when a hand was last put away. */
  seen = $state<number>();
  #turn = $state.raw<OneTurn | null>(null);

  /** The answer to a move may come before the news of it. */
  #newest: State = $derived.by(() => {
    const [told, answered] = [this.first.state, this.#turn?.state];
    return answered && answered.version > told.version ? answered : told;
  });

  state: State = $derived.by(() => {
    const { view, ...rest } = this.#newest;
    const hidden = { seat: null, drawn: null, cut: null };
    return { ...rest, ...hidden, view: view && { ...view, seat: null, hand: [] } };
  });

  /** The seat whose cards are on screen. That ends with its turn. */
  shown: Session | null = $derived.by(() =>
    this.#turn?.turns === turnsOf(this.#newest) && !this.#newest.revealed ? this.#turn : null,
  );

  constructor(first: Session) {
    super(first);
    // Another tab may have drawn, or hints may have been allowed.
    $effect(() => {
      const { shown } = this;
      if (shown && shown.state.version < first.state.version) shown.act("look", {}).catch(() => {});
    });
  }

  /** The person who is to take the device. */
  get next(): number | undefined {
    return this.state.status === "playing" ? this.state.waiting_for[0] : undefined;
  }

  hide(): void {
    if (this.shown) this.#turn = null;
  }

  async show(seat: number): Promise<void> {
    // As in `service/callers.py`: the first seat's token acts for the others.
    const token = `${this.first.token}.${seat}`;
    const { state } = await askWithRetry("look", { table: this.state.table, token });
    if (state.status !== "playing" || state.view?.to_move !== seat) return;
    this.#turn = new OneTurn(this.first, token, state);
    this.seen = this.#turn.turns + 1;
  }
}
