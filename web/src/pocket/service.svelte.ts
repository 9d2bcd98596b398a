/** The page's end of the worker. Questions wait here until Python has started. */

import type { ErrorJson } from "../api/types";
import { RequestError } from "../backend/ask";
import type { Reply } from "../backend/backend";
import { route } from "../ui/browser/router.svelte";
import { pocketMessage } from "../words/pocket";
import type { StorageErrorCode } from "./store";
import type { Report } from "./worker";

type WorkerMessage = { id: number; answer?: unknown; update?: unknown; error?: ErrorJson };

export const service = $state({
  ready: false,
  /** Why it cannot run. */
  error: "",
  storage: null as StorageErrorCode | null,
  /** The router's visit on which the player asked for a game that has to wait for the start. */
  awaitedOn: null as number | null,
});

const listeners = new Map<number, (heard: WorkerMessage) => void>();
const waiting: string[] = [];
let worker: Worker;
let sent = 0;
let endStart: () => void;
const start = new Promise<void>((end) => (endStart = end));

export function startWorker(): void {
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => fail(message || "worker");
  worker.onmessage = ({ data }: MessageEvent<string | Report>) => {
    if (typeof data === "string") {
      const heard: WorkerMessage = JSON.parse(data);
      listeners.get(heard.id)?.(heard);
    } else if (data.ready) {
      service.ready = true;
      for (const text of waiting.splice(0)) worker.postMessage(text);
      endStart();
    } else if (data.error) fail(data.error);
    else service.storage = data.storage ?? null;
  };
}

function fail(cause: string): void {
  service.error = cause.trim().split("\n").at(-1) ?? cause;
  for (const [id, hear] of listeners) hear({ id, error: stopped() });
  endStart();
}

/** Ends once Python has started, or has failed to. */
export function untilReady(): Promise<void> {
  service.awaitedOn = route.visits;
  return start;
}

const stopped = (): ErrorJson => ({ error: "stopped", words: pocketMessage("stopped") });

function post(message: object): void {
  if (service.ready) worker.postMessage(JSON.stringify(message));
  else waiting.push(JSON.stringify(message));
}

/** Hears all that comes back, until the function returned is called. */
export function listen(request: string, question: unknown, hear: (heard: WorkerMessage) => void) {
  const id = ++sent;
  listeners.set(id, hear);
  if (service.error) queueMicrotask(() => hear({ id, error: stopped() }));
  else post({ id, request, question });
  return () => {
    listeners.delete(id);
    if (request === "watch") post({ id, request: "stop" });
  };
}

type OnUpdate = (update: unknown) => void;

export function askWorker(request: string, question: unknown, onupdate?: OnUpdate): Promise<Reply> {
  return new Promise((reply) => {
    const stop = listen(request, question, ({ answer, update, error }) => {
      if (update !== undefined) return onupdate?.(update);
      stop();
      reply({ ok: !error, answer: error ?? answer });
    });
  });
}

/** For the requests that only the pocket app has. It throws if the answer is an error. */
export async function answerOf<T>(
  request: string,
  question: object,
  onupdate?: OnUpdate,
): Promise<T> {
  const { ok, answer } = await askWorker(request, question, onupdate);
  if (!ok) throw new RequestError(answer as ErrorJson);
  return answer as T;
}

export const isAnswering = (): boolean => listeners.size > 0;
