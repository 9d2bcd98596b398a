import type english from "../../../src/kalooki/words/en/progress.json";
import type { Message } from "../api/types";
import { settings } from "../store/settings.svelte";
import { say } from "./i18n";

export const progressWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `progress.${name}`, values });

export const tenths = (points: number): string =>
  points.toLocaleString(settings.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
