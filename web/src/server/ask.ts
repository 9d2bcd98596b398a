import { message } from "../app/i18n";
import { Trouble } from "../app/trouble";
import { home } from "./home";
import { outage } from "./outages.svelte";
import type { Answer, Question, Refusal, Request } from "./types";

const OUTAGES = ["offline", "unavailable"];

/** An error's body, or a refusal within an answer. */
export class Refused extends Trouble {
  readonly code: string;
  #over?: () => boolean;

  constructor({ error, words }: Refusal) {
    super(words);
    this.code = error;
    if (OUTAGES.includes(error)) this.#over = outage();
  }

  get passed(): boolean {
    return this.#over?.() ?? false;
  }
}

export const offline = (): Refused => new Refused({ error: "offline", words: message("offline") });

/** Asks the service's function of this name. */
export async function ask<Name extends Request>(
  request: Name,
  question: Question<Name>,
  seconds = 8,
): Promise<Answer<Name>> {
  const { ok, answer } = await home.send(request, question, seconds).catch(() => {
    throw offline();
  });
  if (!ok) throw new Refused(answer as Refusal);
  return answer as Answer<Name>;
}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** For requests that are safe to repeat: goes on trying through a short loss of the server. */
export async function insist<Name extends Request>(
  request: Name,
  question: Question<Name>,
  tries = 6,
): Promise<Answer<Name>> {
  try {
    return await ask(request, question, 5);
  } catch (failure) {
    if (tries <= 1 || !OUTAGES.includes((failure as Refused).code)) throw failure;
    await pause(1000);
    return insist(request, question, tries - 1);
  }
}
