/** Importing this adds the coach's words to the catalogues. */
import coach from "virtual:coach-words";
import topics from "virtual:words";
import type { Message } from "../api/types";
import { say, t } from "./i18n";

Object.assign(topics, coach);

export const coachWords = (name: string, values: Message["values"] = {}): string =>
  say({ key: `coach.${name}`, values });

/** A kind of mistake by its short name, which gives away no card. */
export const kindOf = (reason: string | null): string =>
  reason ? coachWords(`reason.${reason}`) : t("a-mistake");

/** A sentence, followed by any cards that it calls "these cards". It is for finding what to light. */
export function withItsCards(words: Message | string): string {
  if (typeof words === "string") return words;
  if (words.key === "coach.these-cards") return String(words.values.cards);
  const inner = Object.values(words.values).filter((value) => Object.hasOwn(Object(value), "key"));
  return [say(words), ...(inner as Message[]).map(withItsCards)].join(" ");
}
