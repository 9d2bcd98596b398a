import type english from "../../../src/kalooki/words/en/daily.json";
import { say } from "../app/i18n";
import { settings } from "../app/settings.svelte";
import type { Message } from "../app/words";

export const dailyWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `daily.${name}`, values });

export const dayInWords = (
  day: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
): string => new Date(day).toLocaleDateString(settings.language, { ...parts, timeZone: "UTC" });

export const dailyName = (day: string): string => dailyWords("named", { date: dayInWords(day) });
