import type english from "../../../src/kalooki/words/en/chat.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

export const chatWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `chat.${name}`, values });
