import { t } from "../app/i18n";
import { settings } from "../app/settings.svelte";

export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const sentence = (text: string): string =>
  `${text[0].toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;

type Options = { body?: unknown; token?: string | null; seconds?: number };

export async function ask<T>(path: string, { body, token, seconds = 8 }: Options = {}): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": settings.language };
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
    if (!response.ok) throw new Refused(answer.error, sentence(answer.message));
    return answer;
  } catch (failure) {
    throw failure instanceof Refused ? failure : new Refused("offline", t("offline"));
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
    if (tries <= 1 || !["offline", "unavailable"].includes((failure as Refused).code))
      throw failure;
    await pause(1000);
    return insist(path, options, tries - 1);
  }
}
