import type { RequestError } from "./ask";
import { backend, type LogKind, type Socket } from "./backend";

/** Milliseconds without a message before the page pings, and before it reconnects. */
const QUIET = 5000;
const SILENCE = 9000;
/** And before a doubted connection counts as lost. */
const PONG = 800;
const ENDINGS: Record<string, LiveLog<unknown>["gone"] | undefined> = {
  "no-such-table": "missing",
  "no-such-pad": "missing",
  "no-such-club": "missing",
  "no-token": "private",
  "members-only": "private",
  damaged: "damaged",
};

/** A table, a pad or a club, kept fresh through sleeping phones, dead proxies and restarts. */
export abstract class LiveLog<Heard> {
  online = $state(true);
  gone = $state<"missing" | "damaged" | "private" | null>(null);
  token = $state<string | null>(null);
  /** It rises whenever the chat may have changed. */
  chatVersion = $state(0);
  /** A new connection is believed even if its version is lower, as after a restored backup. */
  protected fresh = false;
  protected socket: Socket;
  #hasGreeted = false;
  #heard = performance.now();
  #pulse = window.setInterval(() => this.#checkPulse(), 2000);

  constructor(
    kind: LogKind,
    readonly id: string,
    token: string | null,
  ) {
    this.token = token;
    this.socket = backend.watch(kind, id);
    this.socket.onopen = () => this.#greet().catch(() => {});
    this.socket.onmessage = (event) => {
      this.#heard = performance.now();
      this.online = true;
      const message = JSON.parse(event.data);
      if (message.type === "chat") this.chatVersion += 1;
      else this.hear(message);
    };
    this.socket.onclose = ({ reason }) => {
      this.online = this.#hasGreeted = false;
      this.refused(reason);
      // If this device was signed out, only a request learns that.
      if (reason === "bad-token") void this.refetch();
    };
  }

  abstract refetch(): Promise<void>;

  protected abstract hear(message: Heard): void;

  /** Called when the server rejects the token. It must replace the token, or set it to null. */
  protected abstract loseToken(): void;

  /** After a sleep the socket may be dead without having closed. */
  wake(): void {
    if (this.gone) return;
    // The server sends no notification to someone who is looking.
    if (this.#hasGreeted) this.socket.send(document.hidden ? "hidden" : "shown");
    if (document.hidden) return;
    void this.refetch();
    this.#checkPulse();
  }

  /** Something suggests that the network has gone, so it is not given the usual time. */
  doubt(): void {
    if (backend.device) return;
    const heard = this.#heard;
    this.socket.send("ping");
    setTimeout(() => (this.online &&= this.#heard !== heard), PONG);
  }

  close(): void {
    clearInterval(this.#pulse);
    this.socket.onclose = null;
    this.socket.close();
  }

  /** A request that is refused as stale shows that this page is behind. It still fails. */
  protected async refetchingIfStale<Answer>(request: Promise<Answer>): Promise<Answer> {
    try {
      return await request;
    } catch (error) {
      if ((error as RequestError).code === "stale") await this.refetch();
      throw error;
    }
  }

  protected refused(code: string): void {
    if (ENDINGS[code]) {
      this.gone = ENDINGS[code];
      this.close();
    } else if (code === "bad-token" && this.token) {
      this.loseToken();
      this.socket.reconnect();
    }
  }

  async #greet(): Promise<void> {
    const person = await backend.people?.token();
    this.fresh = true;
    this.#heard = performance.now();
    this.socket.send(JSON.stringify({ token: this.token, person, hidden: document.hidden }));
    this.#hasGreeted = true;
    this.chatVersion += 1;
  }

  #checkPulse(): void {
    const silence = performance.now() - this.#heard;
    if (silence > SILENCE && !document.hidden) {
      this.online = false;
      this.#heard = performance.now();
      this.socket.reconnect();
      void this.refetch();
    } else if (silence > QUIET) {
      this.socket.send("ping");
    }
  }
}
