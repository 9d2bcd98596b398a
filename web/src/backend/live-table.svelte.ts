import type {
  Action,
  Details,
  Message,
  Question,
  Reaction,
  Shapes,
  Snapshot,
  State,
} from "../api/types";
import { message } from "../words/i18n";
import { ask, askWithRetry, type RequestError } from "./ask";
import { observeState } from "./fairness/observing";
import { LiveLog } from "./live-log.svelte";
import { SeatRequest } from "./seat-request.svelte";
import { forgetSeat, holdSeat, tokenFor } from "./seats";
import type { Session } from "./session";

/** A move that the socket has not brought back by then is sent again as a request. */
const ECHO = 1500;

type Heard = Snapshot | { type: "pong" | "refused" } | Shapes["Signal"];

const isPlayingInPerson = ({ player, stand_in, out }: State["seats"][number]): boolean =>
  player === "human" && !stand_in && !out;

/** A table at either backend, as one of its seats or a spectator has it. */
export class LiveTable extends LiveLog<Heard> implements Session {
  snapshot = $state.raw<Snapshot | null>(null);
  readonly seatRequest: SeatRequest;
  notice = $state.raw<Message | null>(null);
  reactions = $state<Record<number, Reaction | undefined>>({});
  #now = $state(0);
  #received = 0;
  /** The seat that this page is making a new link for, so that it shows no notice about that. */
  #relinking?: number;
  #echo?: { number: number; heard(made: boolean): void };
  #clock = window.setInterval(() => (this.#now = performance.now()), 500);

  constructor(
    readonly table: string,
    token: string | null,
  ) {
    super(table, token);
    this.seatRequest = new SeatRequest(this);
    void this.refetch();
  }

  get state() {
    return (this.snapshot as Snapshot).state;
  }

  get live() {
    return (this.snapshot as Snapshot).live;
  }

  get elapsed(): number {
    return this.online ? Math.max(0, this.#now - this.#received) / 1000 : 0;
  }

  async act<Name extends Action>(action: Name, details: Details<Name>): Promise<void> {
    if (action === "move" && (await this.#moveBySocket(details as Details<"move">))) return;
    const question = { table: this.table, token: this.token, ...details } as Question<Name>;
    if (action === "relink") this.#relinking = (details as Details<"relink">).seat;
    try {
      this.#accept((await askWithRetry(action, question, action === "signal" ? 1 : 6)) as Snapshot);
    } catch (error) {
      if ((error as RequestError).code === "stale") await this.refetch();
      throw error;
    } finally {
      if (action === "relink") this.#relinking = undefined;
    }
  }

  sitDown(token: string): void {
    holdSeat(this.table, token);
    this.token = token;
    this.notice = null;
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
    return new Promise((heard) => {
      this.#echo = { number: move.number, heard };
      setTimeout(() => heard(false), ECHO);
    });
  }

  protected hear(message: Heard): void {
    if (message.type === "state") {
      this.#accept(message, this.fresh);
      this.fresh = false;
      if (this.#echo && message.state.next_move > this.#echo.number) this.#echo.heard(true);
    } else if (message.type === "refused") {
      this.#echo?.heard(false);
    } else if (message.type === "signal") {
      this.reactions[message.seat] = message.reaction;
      setTimeout(() => (this.reactions[message.seat] = undefined), 4000);
    }
  }

  #accept(snapshot: Snapshot, believed = false): void {
    const [before, { state }] = [this.snapshot?.state, snapshot];
    if (before && state.version < before.version && !believed) return;
    if (this.token && state.seat === null) return;
    if (this.token && tokenFor(this.table) !== this.token) holdSeat(this.table, this.token);
    if (before && this.token) this.notice = this.#noticeOf(before, state) ?? this.notice;
    observeState(state);
    this.#now = this.#received = performance.now();
    const same = before?.version === state.version && before.seat === state.seat;
    this.snapshot = same ? { ...snapshot, state: before } : snapshot;
    // If this fails, the server is away, and the next connection asks again.
    if (!same || believed) this.seatRequest.check().catch(() => {});
  }

  /** What a seated player should be told about a change that the board does not show. */
  #noticeOf(before: State, now: State): Message | null {
    for (const [at, seat] of now.seats.entries()) {
      const [was, name] = [before.seats[at], seat.name ?? ""];
      if (seat.relinked > was.relinked) {
        if (at !== now.seat && at !== this.#relinking) return message("relinked", { name });
      } else if (seat.promised !== was.promised && at !== now.seat) {
        return message(seat.promised ? "promised" : "promise-cancelled", { name });
      }
    }
    const goesOn = now.status !== "finished" && now.seats.some(isPlayingInPerson);
    return before.proposal && !now.proposal && goesOn ? message("proposal-dropped") : null;
  }

  protected loseToken(): void {
    // A dead link must not cost this browser a seat that it still holds.
    if (tokenFor(this.table) === this.token) forgetSeat(this.table);
    this.token = tokenFor(this.table);
    if (!this.token) this.notice = message("seat-lost");
  }
}
