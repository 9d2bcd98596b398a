import type english from "../../../src/kalooki/words/en/sharing.json";
import { say } from "../app/i18n";
import type { Message } from "../app/words";

/** The words for sharing a table: through a tunnel, or on one device. */
export const sharingWords = (name: keyof typeof english, values: Message["values"] = {}): string =>
  say({ key: `sharing.${name}`, values });
