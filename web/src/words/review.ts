import type english from "../../../src/kalooki/words/en/review.json";
import type { Message } from "../api/types";
import { say, sentence, t } from "./i18n";

type Phrase = keyof typeof english;

export const reviewMessage = (phrase: Phrase, values: Message["values"] = {}): Message => ({
  key: `review.${phrase}`,
  values,
});

export const reviewWords = (phrase: Phrase, values?: Message["values"]): string =>
  say(reviewMessage(phrase, values));

/** A kind of mistake by its short name, which gives away no card. */
export const kindOf = (reason: string | null): string =>
  sentence(reason ? { key: `coach.reason.${reason}`, values: {} } : t("moment-mistake")).replace(
    /\.$/,
    "",
  );
