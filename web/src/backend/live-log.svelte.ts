import { backend, type Socket } from "./backend";

/** Milliseconds without a message before the page pings, and before it reconnects. */
const QUIET = 5000;
const SILENCE = 9000;

/** A table or a pad, kept fresh through sleeping phones, dead proxies and restarts. */
export abstract class LiveLog<Heard> {
  online = $state(true);
  gone = $state<"missing" | "damaged" | null>(null);
  token = $state<string | null>(null);
  /** A new connection is believed even if its version is lower, as after a restored backup. */
  protected fresh = false;
  protected socket: Socket;
  #heard = performance.now();
  #pulse = window.setInterval(() => this.#checkPulse(), 2000);

  constructor(
    readonly id: string,
    token: string | null,
  ) {
    this.token = token;
    this.socket = backend.watch(id);
    this.socket.onopen = () => this.#greet();
    this.socket.onmessage = (event) => {
      this.#heard = performance.now();
      this.online = true;
      this.hear(JSON.parse(event.data));
    };
    this.socket.onclose = ({ reason }) => {
      this.online = false;
      this.refused(reason);
    };
  }

  abstract refetch(): Promise<void>;

  protected abstract hear(message: Heard): void;

  /** Called when the server rejects the token. It must replace the token, or set it to null. */
  protected abstract loseToken(): void;

  /** After a sleep the socket may be dead without having closed. */
  wake(): void {
    if (document.hidden || this.gone) return;
    void this.refetch();
    this.#checkPulse();
  }

  close(): void {
    clearInterval(this.#pulse);
    this.socket.onclose = null;
    this.socket.close();
  }

  protected refused(code: string): void {
    if (["no-such-table", "no-such-pad", "damaged"].includes(code)) {
      this.gone = code === "damaged" ? code : "missing";
      this.close();
    } else if (code === "bad-token" && this.token) {
      this.loseToken();
      this.socket.reconnect();
    }
  }

  #greet(): void {
    this.fresh = true;
    this.#heard = performance.now();
    this.socket.send(JSON.stringify({ token: this.token }));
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
