import { untrack } from "svelte";
import { message } from "../app/i18n";
import { settings } from "../app/settings.svelte";
import { Trouble } from "../app/trouble";
import type { Message } from "../app/words";
import { outage } from "./outages.svelte";
import type { Shapes } from "./types";

const OUTAGES = ["offline", "unavailable"];

/** An error's body, or a refusal within an answer. */
export class Refused extends Trouble {
  readonly code: string;
  #over?: () => boolean;

  constructor({ error, message, words }: Shapes["Error"]) {
    super((words as Message | null | undefined) ?? message);
    this.code = error;
    if (OUTAGES.includes(error)) this.#over = outage();
  }

  get passed(): boolean {
    return this.#over?.() ?? false;
  }
}

export const offline = (): Refused =>
  new Refused({ error: "offline", message: "", words: message("offline") });

type Options = { body?: unknown; token?: string | null; seconds?: number };

export async function ask<T>(path: string, { body, token, seconds = 8 }: Options = {}): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": untrack(() => settings.language) };
  if (token) headers.Authorization = `Bearer ${token}`;
  // A dead connection can hang for minutes, so every request has a deadline.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), seconds * 1000);
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers,
      signal: deadline.signal,
    });
    const answer = await response.json();
    if (!response.ok) throw new Refused(answer);
    return answer;
  } catch (failure) {
    throw failure instanceof Refused ? failure : offline();
  } finally {
    clearTimeout(timer);
  }
}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** For requests that are safe to repeat: goes on trying through a short loss of the server. */
export async function insist<T>(path: string, options: Options, tries = 6): Promise<T> {
  try {
    return await ask<T>(path, { seconds: 5, ...options });
  } catch (failure) {
    if (tries <= 1 || !OUTAGES.includes((failure as Refused).code)) throw failure;
    await pause(1000);
    return insist(path, options, tries - 1);
  }
}
