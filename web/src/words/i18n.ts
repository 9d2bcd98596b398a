import type english from "../../../src/kalooki/words/en/page.json";
import type { Message } from "../api/types";
import { settings } from "../store/settings.svelte";
import { worded } from "./catalogues";

/** The name of one of the page's own messages. */
export type Phrase = keyof typeof english;

export const message = (phrase: Phrase, values: Message["values"] = {}): Message => ({
  key: `page.${phrase}`,
  values,
});

/** A message in my language. Plain text stays as it is. */
export const say = (words: Message | string): string =>
  typeof words === "string" ? words : worded(words, settings.language);

export const t = (phrase: Phrase, values?: Message["values"]): string =>
  say(message(phrase, values));

/** The words for a house rule, under its name in the package's table. */
export const ruleWords = (name: string, values: Message["values"] = {}): string =>
  say({ key: `rules.${name}`, values });

export function sentence(words: Message | string): string {
  const text = say(words);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!…]$/.test(text) ? "" : "."}`;
}

/** A score, or words that hold one, with a true minus sign. */
export const figure = (score: number | string): string => String(score).replace(/-(?=\d)/g, "−");

/** A margin with its sign, as in +12 or −3.5. */
export const signed = (points: number, digits = 0): string =>
  points
    .toLocaleString(settings.language, { signDisplay: "exceptZero", maximumFractionDigits: digits })
    .replace("-", "−");

/** The day of a time in Unix seconds. */
export const dateOf = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(settings.language, { dateStyle: "medium" });

/** A time that is left, in its largest unit. It is rounded so that three days do not begin as two. */
export function timeLeft(seconds: number): string {
  const hours = Math.round(seconds / 3600);
  if (hours >= 47) return t("time-days", { count: Math.floor((hours + 1) / 24) });
  if (seconds >= 5400) return t("time-hours", { count: hours });
  if (seconds > 90) return t("time-minutes", { count: Math.round(seconds / 60) });
  return t("seconds", { seconds: Math.max(0, Math.ceil(seconds)) });
}

/** With one decimal. */
export const decimal = (number: number): string =>
  figure(
    number.toLocaleString(settings.language, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    }),
  );
