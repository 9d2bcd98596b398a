import type english from "../../../src/kalooki/words/en/me.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

export const meWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `me.${name}`, values });
