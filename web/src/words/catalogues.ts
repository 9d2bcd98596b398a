/** The package's catalogues: a folder for each language, a file for each topic. */
import { IntlMessageFormat } from "intl-messageformat";
import { ENGLISH } from "../api/facts";
import type { Message } from "../api/types";

const files = import.meta.glob<Record<string, string>>(
  ["../../../src/kalooki/words/*/*.json", "!**/cli.json", "!**/hosting.json"],
  { eager: true, import: "default" },
);

const catalogues: Record<string, (typeof files)[string] | undefined> = Object.fromEntries(
  Object.entries(files).map(([path, file]) => [path.replace(/.*\/words\/|\.json$/g, ""), file]),
);

const compiled = new Map<string, IntlMessageFormat>();

function formatOf(key: string, language: string): IntlMessageFormat {
  const [topic, ...parts] = key.split(".");
  const pattern = (of: string) => catalogues[`${of}/${topic}`]?.[parts.join(".")];
  const text = pattern(language) ?? pattern(ENGLISH) ?? key;
  return new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
}

/** `key` is `topic.name`. A value is text, a number, a message, or a list of alternatives. */
export function worded({ key, values }: Message, language: string): string {
  const format = compiled.get(`${language} ${key}`) ?? formatOf(key, language);
  compiled.set(`${language} ${key}`, format);
  const filled = Object.entries(values).map(([name, value]) => [name, plain(value, language)]);
  return format.format(Object.fromEntries(filled)) as string;
}

function plain(value: unknown, language: string): unknown {
  if (Array.isArray(value))
    return value.join(` ${worded({ key: "language.or", values: {} }, language)} `);
  return typeof value === "object" ? worded(value as Message, language) : value;
}

/** A language's name in that language. */
export const languageName = (language: string): string =>
  worded({ key: "language.name", values: {} }, language);
