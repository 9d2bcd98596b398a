import { WebSocket as ReconnectingSocket } from "partysocket";
import { message } from "../app/i18n";
import { forgetSeat, holdSeat, tokenFor } from "../app/seats";
import type { Message } from "../app/words";
import { witness } from "../fairness/witness";
import { ask, insist, type Refused } from "./ask";
import type { Session } from "./session";
import type { Action, Sign, Snapshot } from "./types";

/** After so long with no message the page pings, and after so long it gives the socket up. */
const QUIET = 5000;
const SILENCE = 9000;

/** A table on the server, kept fresh through sleeping phones, dead proxies and restarts. */
export class LiveTable implements Session {
  snapshot = $state.raw<Snapshot | null>(null);
  online = $state(true);
  gone = $state(false);
  notice = $state.raw<Message | null>(null);
  token = $state<string | null>(null);
  signs = $state<Record<number, Sign | undefined>>({});
  #now = $state(0);
  #received = 0;
  #heard = performance.now();
  #fresh = false;
  #socket: ReconnectingSocket;
  #timers: number[];
  #path: string;

  constructor(
    readonly table: string,
    offered: string | null,
  ) {
    this.token = offered ?? tokenFor(table);
    this.#path = `/ui/tables/${table}`;
    const address = `${location.origin.replace("http", "ws")}${this.#path}/socket`;
    const delays = { minReconnectionDelay: 400, maxReconnectionDelay: 3000 };
    this.#socket = new ReconnectingSocket(address, [], { ...delays, maxEnqueuedMessages: 0 });
    this.#socket.onopen = () => this.#greet();
    this.#socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#closed(event.code);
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

  get waited(): number {
    const running = this.online && !this.live.paused;
    return this.live.waited + (running ? Math.max(0, this.#now - this.#received) / 1000 : 0);
  }

  async act(action: Action): Promise<void> {
    const request = { body: { action }, token: this.token };
    try {
      this.#accept(await insist(`${this.#path}/actions`, request, action.do === "signal" ? 1 : 6));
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
    const token = this.token;
    try {
      const snapshot = await ask<Snapshot>(this.#path, { token });
      if (token === this.token) this.#accept(snapshot);
    } catch (failure) {
      const { code } = failure as Refused;
      if (code === "no-such-table") this.#closed(4404);
      if (code === "bad-token" && token === this.token) this.#closed(4401);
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

  #greet(): void {
    this.#fresh = true;
    this.#heard = performance.now();
    this.#socket.send(JSON.stringify({ token: this.token }));
  }

  #hear(message: Snapshot | { type: "pong"; version: number } | Signalled): void {
    this.#heard = performance.now();
    this.online = true;
    if (message.type === "state") {
      // A new connection is believed even if its version is lower, as after a restored backup.
      this.#accept(message, this.#fresh);
      this.#fresh = false;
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
      (seat, at) => seat.relinked > (before ?? state).seats[at].relinked,
    );
    if (relinked && this.token) this.notice = message("relinked", { name: relinked.name ?? "" });
    witness(state);
    this.#now = this.#received = performance.now();
    const same = before?.version === state.version && before.seat === state.seat;
    this.snapshot = same ? { ...snapshot, state: before } : snapshot;
  }

  #closed(code: number): void {
    this.online = false;
    if (code === 4404) {
      this.gone = true;
      this.close();
    } else if (code === 4401 && this.token) {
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

type Signalled = { type: "signal"; seat: number; sign: Sign };
