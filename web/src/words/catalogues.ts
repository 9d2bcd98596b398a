/** The package's catalogues: a folder for each language, a file for each topic. */
import topics from "virtual:words";
import { ENGLISH } from "../api/facts";
import type { Message } from "../api/types";

/** `key` is `topic.name`. A value is text, a number, a message, or a list of alternatives. */
export function worded({ key, values }: Message, language: string): string {
  const [topic, ...parts] = key.split(".");
  const wordings = topics[topic]?.[parts.join(".")];
  const filled = Object.entries(values).map(([name, value]) => [name, plain(value, language)]);
  return String((wordings?.[language] ?? wordings?.[ENGLISH])?.(Object.fromEntries(filled)) ?? key);
}

function plain(value: unknown, language: string): unknown {
  if (Array.isArray(value))
    return value.join(` ${worded({ key: "language.or", values: {} }, language)} `);
  return typeof value === "object" ? worded(value as Message, language) : value;
}

/** A language's name in that language. */
export const languageName = (language: string): string =>
  worded({ key: "language.name", values: {} }, language);
