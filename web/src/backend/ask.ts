import type { Answer, ErrorJson, Question, Request } from "../api/types";
import { AppError } from "../ui/errors";
import { message } from "../words/i18n";
import { backend } from "./backend";
import { outage } from "./outages.svelte";

const OUTAGES = ["offline", "unavailable"];

/** An error's body, or a refusal within an answer. */
export class RequestError extends AppError {
  readonly code: string;
  #over?: () => boolean;

  constructor({ error, words }: ErrorJson) {
    super(words);
    this.code = error;
    if (OUTAGES.includes(error)) this.#over = outage();
  }

  get resolved(): boolean {
    return this.#over?.() ?? false;
  }
}

export const offline = (): RequestError =>
  new RequestError({ error: "offline", words: message("offline") });

/** Asks the service's function of this name. */
export async function ask<Name extends Request>(
  request: Name,
  question: Question<Name>,
  seconds = 8,
): Promise<Answer<Name>> {
  const { ok, answer } = await backend.send(request, question, seconds).catch((error) => {
    throw error instanceof RequestError ? error : offline();
  });
  if (!ok) throw new RequestError(answer as ErrorJson);
  return answer as Answer<Name>;
}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** For requests that are safe to repeat: goes on trying through a short loss of the server. */
export async function askWithRetry<Name extends Request>(
  request: Name,
  question: Question<Name>,
  tries = 6,
): Promise<Answer<Name>> {
  try {
    return await ask(request, question, 5);
  } catch (error) {
    if (tries <= 1 || !OUTAGES.includes((error as RequestError).code)) throw error;
    await pause(1000);
    return askWithRetry(request, question, tries - 1);
  }
}
