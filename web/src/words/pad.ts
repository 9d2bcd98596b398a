import type english from "../../../src/kalooki/words/en/pad.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

export const padWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `pad.${name}`, values });
