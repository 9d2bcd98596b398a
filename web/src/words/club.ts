import type english from "../../../src/kalooki/words/en/club.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

export const clubWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `club.${name}`, values });
