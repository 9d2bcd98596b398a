import type { Action, Details, Message, Question, Snapshot, State, View } from "../api/types";
import { message } from "../words/i18n";
import { ask, askWithRetry, type RequestError } from "./ask";
import { backend } from "./backend";
import { Chat } from "./chat.svelte";
import { observeState } from "./fairness/observing";
import { LiveLog } from "./live-log.svelte";
import { describeMe, me } from "./person.svelte";
import { dropToken, holdSeat, MINE, tokenFor } from "./seats";
import type { Session } from "./session";

/** A move that the socket has not brought back by then is sent again as a request. */
const ECHO = 1500;

/** What one move has changed since the socket's last message. Its history has only any new turn. */
type MoveUpdate = { type: "move"; state: Partial<State> & { view: View }; live: Snapshot["live"] };
type Heard = Snapshot | MoveUpdate | { type: "pong" | "refused" };

function afterMove(before: State, { state, live }: MoveUpdate): Snapshot {
  const history = [...(before.view as View).history, ...state.view.history];
  return { type: "state", state: { ...before, ...state, view: { ...state.view, history } }, live };
}

const isPlayingInPerson = ({ player, stand_in, out }: State["seats"][number]): boolean =>
  player === "human" && !stand_in && !out;

/** A table at either backend, as one of its seats or a spectator has it. */
export class LiveTable extends LiveLog<Heard> implements Session {
  snapshot = $state.raw<Snapshot | null>(null);
  /** The table said no when I asked for a seat. */
  declined = $state(false);
  notice = $state.raw<Message | null>(null);
  readonly #chat = new Chat("table", this);
  #now = $state(0);
  #received = 0;
  /** The socket's own last state, as the answer to a request may be ahead of it. */
  #lastHeard?: State;
  /** The token with which this table was last put in my list. */
  #held?: string;
  #echo?: { number: number; heard(made: boolean): void };
  #clock = window.setInterval(() => (this.#now = performance.now()), 500);

  constructor(
    readonly table: string,
    token: string | null,
  ) {
    super("table", table, token);
    void this.refetch();
  }

  get state() {
    return (this.snapshot as Snapshot).state;
  }

  get live() {
    return (this.snapshot as Snapshot).live;
  }

  /** For those who sit with other people, and for a club's members. */
  get chat(): Chat | undefined {
    const state = this.snapshot?.state;
    const takesPart = state?.invites && (state.seat !== null || state.club);
    return takesPart && me.person && !this.gone ? this.#chat : undefined;
  }

  get elapsed(): number {
    return this.online ? Math.max(0, this.#now - this.#received) / 1000 : 0;
  }

  async act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    if (action === "move" && (await this.#moveBySocket(details as Details<"move">))) return;
    const question = { table: this.table, token: this.token, ...details } as Question<Name>;
    this.#accept((await this.refetchingIfStale(askWithRetry(action, question))) as Snapshot);
  }

  /** Returns the seat of a namesake, if there is one and I am not `new`; no seat is taken then. */
  async sitDown(name: string, isNew: boolean): Promise<number | null> {
    await this.#introduce(name);
    const { namesake } = await askWithRetry("sit_down", { table: this.table, new: isNew });
    await this.refetch();
    return namesake;
  }

  async claimSeat(seat: number, name: string): Promise<void> {
    await this.#introduce(name);
    this.declined = false;
    await this.act("claim_seat", { seat });
  }

  async #introduce(name: string): Promise<void> {
    await describeMe({ name });
    // The socket may have been opened by nobody.
    this.socket.reconnect();
  }

  async refetch(): Promise<void> {
    const { table, token } = this;
    try {
      const snapshot = await ask("look", { table, token });
      if (token === this.token) this.#accept(snapshot);
    } catch (error) {
      if (token === this.token) this.refused((error as RequestError).code);
    }
  }

  close(): void {
    clearInterval(this.#clock);
    super.close();
  }

  /** Whether the table has moved on. If not, the move is safe to send again. */
  async #moveBySocket(move: Details<"move">): Promise<boolean> {
    if (!this.online || this.fresh || this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(move));
    const isMade = await new Promise<boolean>((heard) => {
      this.#echo = { number: move.number, heard };
      setTimeout(() => heard(false), ECHO);
    });
    if (!isMade) this.doubt();
    return isMade;
  }

  protected hear(message: Heard): void {
    if (message.type === "move") {
      this.hear(afterMove(this.#lastHeard as State, message));
    } else if (message.type === "state") {
      this.#lastHeard = message.state;
      this.#accept(message, this.fresh);
      this.fresh = false;
      if (this.#echo && message.state.next_move > this.#echo.number) this.#echo.heard(true);
    } else if (message.type === "refused") {
      this.#echo?.heard(false);
    }
  }

  #accept(snapshot: Snapshot, believed = false): void {
    const [before, { state }] = [this.snapshot?.state, snapshot];
    if (before && state.version < before.version && !believed) return;
    if (backend.people && (this.token ?? MINE) === MINE)
      this.token = state.seat === null ? null : MINE;
    if (this.token && state.seat === null) return;
    if (this.token && this.token !== this.#held) holdSeat(this.table, this.token);
    this.#held = this.token ?? undefined;
    if (before) this.#compare(before, state);
    observeState(state);
    this.#now = this.#received = performance.now();
    const same = before?.version === state.version && before.seat === state.seat;
    this.snapshot = same ? { ...snapshot, state: before } : snapshot;
  }

  #compare(before: State, now: State): void {
    const asks = ({ seats }: State) =>
      me.person && seats.some(({ claimant }) => claimant === me.person);
    if (asks(before) && !asks(now)) this.declined = now.seat === null;
    if (before.seat === null && now.seat !== null) this.notice = null;
    else if (before.seat !== null && now.seat === null) this.notice = message("seat-lost");
    else if (now.seat !== null && before.seats.length === now.seats.length)
      this.notice = this.#noticeOf(before, now) ?? this.notice;
  }

  /** What a seated player should be told about a change that the board does not show. */
  #noticeOf(before: State, now: State): Message | null {
    for (const [at, seat] of now.seats.entries()) {
      const [was, name] = [before.seats[at], seat.name ?? ""];
      if (seat.relinked > was.relinked) {
        if (at !== now.seat) return message("relinked", { name });
      } else if (seat.promised !== was.promised && at !== now.seat) {
        return message(seat.promised ? "promised" : "promise-cancelled", { name });
      }
    }
    if (now.days && !before.days) return message("was-put-off", { days: now.days });
    const goesOn = now.status !== "finished" && now.seats.some(isPlayingInPerson);
    return before.proposal && !now.proposal && goesOn ? message("proposal-dropped") : null;
  }

  protected loseToken(): void {
    // A dead link must not cost this browser a seat that it still holds.
    if (tokenFor(this.table) === this.token) dropToken(this.table);
    const wasMine = this.token === MINE;
    this.token = tokenFor(this.table);
    if (!this.token && !wasMine) this.notice = message("seat-lost");
  }
}
