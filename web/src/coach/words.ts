import type english from "../../../src/kalooki/words/en/review.json";
import { say, sentence, t } from "../app/i18n";
import type { Message } from "../app/words";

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
