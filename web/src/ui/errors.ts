import type { Message } from "../api/types";
import { sentence } from "../words/i18n";

/** Why something was not done. It is kept as data, so that it follows a change of language. */
export class AppError extends Error {
  constructor(readonly words: Message | string) {
    super(typeof words === "string" ? words : words.key);
  }

  get text(): string {
    return sentence(this.words);
  }

  /** Whether its cause has gone, as when the server is back after an outage. */
  get resolved(): boolean {
    return false;
  }
}

export const toAppError = (error: unknown): AppError =>
  error instanceof AppError ? error : new AppError(String(error));
