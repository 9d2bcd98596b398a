import type { Component } from "svelte";
import type { Message } from "../api/types";

/** As much of a WebSocket as a live table uses. */
export interface Socket {
  /** The pocket app's socket has none, so its moves are sent as requests. */
  readonly readyState?: number;
  onopen: ((event: never) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(message: string): void;
  reconnect(): void;
  close(): void;
}

/** Where the service lives: on a server, or in this browser. */
export interface Backend {
  /** If not `ok`, the answer is an error's body. It throws if there is no answer at all. */
  send(request: string, question: unknown, seconds: number): Promise<Reply>;
  watch(kind: LogKind, id: string): Socket;
  /** Only on a server, which knows each device as a person's. */
  people?: {
    /** This device's token, once the server has said who it is. Null if it is nobody's yet. */
    token(): Promise<string | null>;
    /** Makes this device a person's, with no name, unless it is one's already. */
    signUp(): Promise<void>;
  };
  /** Only where the games are on this device. */
  device?: {
    /** Whether the service has started, which on a first visit follows a download. */
    isReady(): boolean;
    /** Waits for that, and tells the player meanwhile that their game is coming. */
    untilReady(): Promise<void>;
    /** How many files have been restored since the page was loaded. */
    restores(): number;
    record(table: string): Promise<string>;
    erase(table: string): Promise<void>;
    /** Why nobody can be invited, and what to do about it. */
    needsServer: Message;
    /** The first two are for the home page, and saving and restoring for the list of games. */
    Notice: Component;
    Installing: Component;
    SaveAndRestore: Component;
  };
}

export type LogKind = "table" | "pad" | "club";
export type Reply = { ok: boolean; answer: unknown };

export let backend: Backend;

/** Each build's entry calls this before it mounts the page. */
export function setBackend(chosen: Backend): void {
  backend = chosen;
}
