/** The page's end of the worker. Questions wait here until Python has started. */
import { route } from "../app/router.svelte";
import { Refused } from "../server/ask";
import type { Reply } from "../server/home";
import type { Refusal } from "../server/types";
import type { StorageTrouble } from "./store";
import { pocketMessage } from "./words";
import type { Report } from "./worker";

type Heard = { id: number; answer?: unknown; news?: unknown; refusal?: Refusal };

export const service = $state({
  ready: false,
  /** Why it cannot run. */
  failure: "",
  storage: null as StorageTrouble | null,
  /** The router's visit on which the player asked for a game that has to wait for the start. */
  awaitedOn: null as number | null,
});

const listeners = new Map<number, (heard: Heard) => void>();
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
      const heard: Heard = JSON.parse(data);
      listeners.get(heard.id)?.(heard);
    } else if (data.ready) {
      service.ready = true;
      for (const text of waiting.splice(0)) worker.postMessage(text);
      endStart();
    } else if (data.failure) fail(data.failure);
    else service.storage = data.storage ?? null;
  };
}

function fail(cause: string): void {
  service.failure = cause.trim().split("\n").at(-1) ?? cause;
  for (const [id, hear] of listeners) hear({ id, refusal: stopped() });
  endStart();
}

/** Ends once Python has started, or has failed to. */
export function untilReady(): Promise<void> {
  service.awaitedOn = route.visits;
  return start;
}

const stopped = (): Refusal => ({ error: "stopped", words: pocketMessage("stopped") });

function post(message: object): void {
  if (service.ready) worker.postMessage(JSON.stringify(message));
  else waiting.push(JSON.stringify(message));
}

/** Hears all that comes back, until the function returned is called. */
export function listen(request: string, question: unknown, hear: (heard: Heard) => void) {
  const id = ++sent;
  listeners.set(id, hear);
  if (service.failure) queueMicrotask(() => hear({ id, refusal: stopped() }));
  else post({ id, request, question });
  return () => {
    listeners.delete(id);
    if (request === "watch") post({ id, request: "stop" });
  };
}

type OnNews = (news: unknown) => void;

export function askWorker(request: string, question: unknown, onnews?: OnNews): Promise<Reply> {
  return new Promise((reply) => {
    const stop = listen(request, question, ({ answer, news, refusal }) => {
      if (news !== undefined) return onnews?.(news);
      stop();
      reply({ ok: !refusal, answer: refusal ?? answer });
    });
  });
}

/** For the requests that only the pocket app has. A refusal is thrown. */
export async function answerOf<T>(request: string, question: object, onnews?: OnNews): Promise<T> {
  const { ok, answer } = await askWorker(request, question, onnews);
  if (!ok) throw new Refused(answer as Refusal);
  return answer as T;
}

export const isAnswering = (): boolean => listeners.size > 0;
