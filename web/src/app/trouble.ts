import { sentence } from "./i18n";
import type { Message } from "./words";

/** Why something was not done. It is kept as data, so that it follows a change of language. */
export class Trouble extends Error {
  constructor(readonly words: Message | string) {
    super(typeof words === "string" ? words : words.key);
  }

  get text(): string {
    return sentence(this.words);
  }

  /** Whether it has stopped being true. */
  get passed(): boolean {
    return false;
  }
}

export const troubleOf = (thrown: unknown): Trouble =>
  thrown instanceof Trouble ? thrown : new Trouble(String(thrown));
