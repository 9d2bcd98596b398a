import type english from "../../../src/kalooki/words/en/notifications.json";
import type { Message } from "../api/types";
import { say } from "./i18n";

export const notificationWords = (
  name: keyof typeof english,
  values: Message["values"] = {},
): string => say({ key: `notifications.${name}`, values });
