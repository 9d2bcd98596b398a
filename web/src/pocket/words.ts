import type english from "../../../src/kalooki/words/en/pocket.json";
import { say } from "../app/i18n";
import type { Message } from "../app/words";

type Phrase = keyof typeof english;

export const pocketMessage = (phrase: Phrase, values: Message["values"] = {}): Message => ({
  key: `pocket.${phrase}`,
  values,
});

export const pocketWords = (phrase: Phrase, values?: Message["values"]): string =>
  say(pocketMessage(phrase, values));
