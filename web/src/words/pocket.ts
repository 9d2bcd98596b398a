import type english from "../../../src/kalooki/words/en/pocket.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

type Phrase = keyof typeof english;

export const pocketMessage = (phrase: Phrase, values: Message["values"] = {}): Message => ({
  key: `pocket.${phrase}`,
  values,
});

export const pocketWords = (phrase: Phrase, values?: Message["values"]): string =>
  say(pocketMessage(phrase, values));
