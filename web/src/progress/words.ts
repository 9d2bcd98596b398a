import type english from "../../../src/kalooki/words/en/progress.json";
import { say } from "../app/i18n";
import { settings } from "../app/settings.svelte";
import type { Message } from "../app/words";

export const progressWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `progress.${name}`, values });

export const tenths = (points: number): string =>
  points.toLocaleString(settings.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
