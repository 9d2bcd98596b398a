import type english from "../../../src/kalooki/words/en/sharing.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

/** The words for sharing a table: through a tunnel, or on one device. */
export const sharingWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `sharing.${name}`, values });
