import type english from "../../../src/kalooki/words/en/daily.json";
import type { Message } from "../api/types";
import { settings } from "../store/settings.svelte";
import { say } from "./i18n";

export const dailyWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `daily.${name}`, values });

export const dayInWords = (
  day: string,
  parts: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" },
): string => new Date(day).toLocaleDateString(settings.language, { ...parts, timeZone: "UTC" });

export const dailyName = (day: string): string => dailyWords("named", { date: dayInWords(day) });
