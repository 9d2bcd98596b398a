/** A choice of game, and its brief form, which is both what is stored and what a link holds. */
import { FACTS, OPTIONS, type Option, PRESETS, type Preset } from "../../api/facts";
import type { Rules } from "../../api/types";

/** The house rules and the match, as a new table is asked for them. */
export type Terms = { rules: Rules; deals: number | null; limit: number | null; rebuys: number };
/** The name is empty unless it is one of a family's own sets. */
export type Choice = Terms & { name: string };

export const LONGEST_NAME = 30;
export const [USUAL] = PRESETS;

/** `unknown` is set if the choice is intact, and names a preset or rule that this version lacks. */
export class UnreadableChoiceError extends Error {
  constructor(readonly unknown?: string) {
    super(unknown);
  }
}

export const suggested = ({ rules, limit, rebuys }: Preset): Choice => ({
  name: "",
  rules,
  deals: null,
  limit,
  rebuys,
});

/** The preset from which the fewest options differ, and those options. */
export function nearest(rules: Rules): { preset: Preset; changed: Option[] } {
  return PRESETS.map((preset) => ({
    preset,
    changed: OPTIONS.filter(({ name }) => rules[name] !== preset.rules[name]),
  })).sort((a, b) => a.changed.length - b.changed.length)[0];
}

export function brief({ name, rules, deals, limit, rebuys }: Choice): Record<string, unknown> {
  const { preset, changed } = nearest(rules);
  return Object.fromEntries([
    ["preset", preset.name],
    ...changed.map((option) => [option.name, rules[option.name]]),
    ...Object.entries({ name, deals, limit, rebuys }).filter(([, value]) => value),
  ]);
}

/** The name on one line, without control or text-direction characters. Empty if invisible. */
export function tidyName(typed: string): string {
  const line = typed
    .slice(0, 10 * LONGEST_NAME)
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}\u115f\u1160\u2800\u3164\uffa0]+/gu, " ");
  const name = [...line.trim()].slice(0, LONGEST_NAME).join("").trim();
  return /[^\p{C}\p{Z}\p{M}]/u.test(name) ? name : "";
}

type Range = { least: number; most: number; choices?: unknown[] };

const RANGES = new Map<string, Range>([
  ...OPTIONS.map((option): [string, Range] => [option.name, option]),
  ...Object.entries(FACTS.lengths),
  ["rebuys", { least: 0, most: FACTS.most_rebuys }],
]);

function isAllowed(name: string, value: unknown): boolean {
  const range = RANGES.get(name);
  if (!range || range.choices?.length) return range?.choices?.includes(value) ?? false;
  return Number.isInteger(value) && range.least <= Number(value) && Number(value) <= range.most;
}

export const isValid = (choice: Choice): boolean => {
  const { name: _, preset: __, ...given } = brief(choice);
  return Object.entries(given).every(([name, value]) => isAllowed(name, value));
};

/** The choice that was written, or none if it cannot be read. */
export function readable(written: unknown): Choice[] {
  try {
    return [fromBrief(written)];
  } catch {
    return [];
  }
}

/** Anyone may have written it, so all of it is checked. Throws `UnreadableChoiceError`. */
export function fromBrief(written: unknown): Choice {
  const { name = "", preset: named, ...given } = Object(written) as Record<string, unknown>;
  if (typeof name !== "string" || typeof named !== "string") throw new UnreadableChoiceError();
  const preset = PRESETS.find((preset) => preset.name === named);
  if (!preset) throw new UnreadableChoiceError(tidyName(named));
  for (const [key, value] of Object.entries(given))
    if (!isAllowed(key, value))
      throw new UnreadableChoiceError(tidyName(`${key}=${JSON.stringify(value)}`));
  const { deals = null, limit = null, rebuys = 0, ...options } = given as Partial<Terms>;
  if (limit ? deals : rebuys) throw new UnreadableChoiceError();
  return { name: tidyName(name), rules: { ...preset.rules, ...options }, deals, limit, rebuys };
}
