import type { Socket } from "../backend/backend";
import { listen } from "./service.svelte";

const AGAIN_AFTER = 1000;

/** Watches a table in the worker, with the same interface and messages as the server's socket. */
export class WorkerSocket implements Socket {
  onopen: (() => void) | null = null;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;
  #stop?: () => void;
  #timer?: number;

  constructor(readonly table: string) {
    this.reconnect();
  }

  send(message: string): void {
    if (!message.startsWith("{")) {
      this.#pass({ type: "pong" });
      return;
    }
    const question = { table: this.table, token: JSON.parse(message).token };
    this.#stop = listen("watch", question, ({ update, error }) => {
      if (!error) return this.#pass(update);
      this.reconnect(AGAIN_AFTER);
      // These have a message of their own, and "reconnecting" would be untrue.
      if (["storage", "stopped"].includes(error.error)) this.#pass({ type: "pong" });
      else this.onclose?.(new CloseEvent("close", { reason: error.error }));
    });
  }

  reconnect(delay = 0): void {
    this.close();
    this.#timer = window.setTimeout(() => this.onopen?.(), delay);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#stop?.();
    this.#stop = undefined;
  }

  #pass(update: unknown): void {
    this.onmessage?.(new MessageEvent("message", { data: JSON.stringify(update) }));
  }
}
