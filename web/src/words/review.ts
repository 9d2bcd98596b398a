import type english from "../../../src/kalooki/words/en/review.json";
import type { Message } from "../api/types";
import { say, signed } from "./i18n";

type Phrase = keyof typeof english;

export const reviewMessage = (phrase: Phrase, values: Message["values"] = {}): Message => ({
  key: `review.${phrase}`,
  values,
});

export const reviewWords = (phrase: Phrase, values?: Message["values"]): string =>
  say(reviewMessage(phrase, values));

/** A number of points with its sign and its unit, as in −3.5 pts. */
export const inPoints = (points: number, digits = 0): string =>
  reviewWords("in-points", { points: signed(points, digits) });
