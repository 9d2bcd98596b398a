import { message } from "../app/i18n";
import { forgetSeat, holdSeat, tokenFor } from "../app/seats";
import type { Message } from "../app/words";
import { witness } from "../fairness/witness";
import { ask, insist, type Refused } from "./ask";
import { home, type Socket } from "./home";
import type { Session } from "./session";
import type { Action, Details, Question, Shapes, Sign, Snapshot } from "./types";
import { Wish } from "./wish.svelte";

/** After so long with no message the page pings, and after so long it gives the socket up. */
const QUIET = 5000;
const SILENCE = 9000;
/** A move that the socket has not brought back by then is sent again as a request. */
const ECHO = 1500;

/** A table on the server, kept fresh through sleeping phones, dead proxies and restarts. */
export class LiveTable implements Session {
  snapshot = $state.raw<Snapshot | null>(null);
  online = $state(true);
  gone = $state<"no-such-table" | "damaged" | null>(null);
  readonly wish: Wish;
  notice = $state.raw<Message | null>(null);
  token = $state<string | null>(null);
  signs = $state<Record<number, Sign | undefined>>({});
  #now = $state(0);
  #received = 0;
  #heard = performance.now();
  #fresh = false;
  #echo?: { number: number; heard(made: boolean): void };
  #socket: Socket;
  #timers: number[];

  constructor(
    readonly table: string,
    token: string | null,
  ) {
    this.token = token;
    this.wish = new Wish(this);
    this.#socket = home.watch(table);
    this.#socket.onopen = () => this.#greet();
    this.#socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    this.#socket.onclose = ({ reason }) => {
      this.online = false;
      this.#refused(reason);
    };
    this.#timers = [
      window.setInterval(() => this.#checkPulse(), 2000),
      window.setInterval(() => (this.#now = performance.now()), 500),
    ];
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
    try {
      this.#accept((await insist(action, question, action === "signal" ? 1 : 6)) as Snapshot);
    } catch (failure) {
      if ((failure as Refused).code === "stale") await this.refetch();
      throw failure;
    }
  }

  sitDown(token: string): void {
    holdSeat(this.table, token);
    this.token = token;
    this.notice = null;
    this.#socket.reconnect();
  }

  async refetch(): Promise<void> {
    const { table, token } = this;
    try {
      const snapshot = await ask("look", { table, token });
      if (token === this.token) this.#accept(snapshot);
    } catch (failure) {
      if (token === this.token) this.#refused((failure as Refused).code);
    }
  }

  /** After a sleep the socket may be dead without having closed. */
  wake(): void {
    if (document.hidden || this.gone) return;
    void this.refetch();
    this.#checkPulse();
  }

  close(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** Whether the table has moved on. If not, the move is safe to send again. */
  async #moveBySocket(move: Details<"move">): Promise<boolean> {
    if (!this.online || this.#fresh || this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(move));
    return new Promise((heard) => {
      this.#echo = { number: move.number, heard };
      setTimeout(() => heard(false), ECHO);
    });
  }

  #greet(): void {
    this.#fresh = true;
    this.#heard = performance.now();
    this.#socket.send(JSON.stringify({ token: this.token }));
  }

  #hear(message: Snapshot | { type: "pong" | "refused" } | Shapes["Signal"]): void {
    this.#heard = performance.now();
    this.online = true;
    if (message.type === "state") {
      // A new connection is believed even if its version is lower, as after a restored backup.
      this.#accept(message, this.#fresh);
      this.#fresh = false;
      if (this.#echo && message.state.next_move > this.#echo.number) this.#echo.heard(true);
    } else if (message.type === "refused") {
      this.#echo?.heard(false);
    } else if (message.type === "signal") {
      this.signs[message.seat] = message.sign;
      setTimeout(() => (this.signs[message.seat] = undefined), 4000);
    }
  }

  #accept(snapshot: Snapshot, believed = false): void {
    const [before, { state }] = [this.snapshot?.state, snapshot];
    if (before && state.version < before.version && !believed) return;
    if (this.token && state.seat === null) return;
    if (this.token && tokenFor(this.table) !== this.token) holdSeat(this.table, this.token);
    const relinked = state.seats.find(
      (seat, at) => at !== state.seat && seat.relinked > (before ?? state).seats[at].relinked,
    );
    if (relinked && this.token) this.notice = message("relinked", { name: relinked.name ?? "" });
    witness(state);
    this.#now = this.#received = performance.now();
    const same = before?.version === state.version && before.seat === state.seat;
    this.snapshot = same ? { ...snapshot, state: before } : snapshot;
    // If this fails, the server is away, and the next connection asks again.
    if (!same || believed) this.wish.check().catch(() => {});
  }

  #refused(code: string): void {
    if (code === "no-such-table" || code === "damaged") {
      this.gone = code;
      this.close();
    } else if (code === "bad-token" && this.token) {
      // A dead link must not cost this browser a seat that it still holds.
      if (tokenFor(this.table) === this.token) forgetSeat(this.table);
      this.token = tokenFor(this.table);
      if (!this.token) this.notice = message("seat-lost");
      this.#socket.reconnect();
    }
  }

  #checkPulse(): void {
    const silence = performance.now() - this.#heard;
    if (silence > SILENCE && !document.hidden) {
      this.online = false;
      this.#heard = performance.now();
      this.#socket.reconnect();
      void this.refetch();
    } else if (silence > QUIET) {
      this.#socket.send("ping");
    }
  }
}
