import { OPTIONS, type Option } from "../../api/facts";
import type { Rules } from "../../api/types";
import { ruleWords, t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { nearest, type Terms, USUAL } from "./choice";
import { chosen } from "./chosen.svelte";

function optionWords({ name, default: usual }: Option, rules: Rules): string {
  const value = rules[name];
  if (typeof value === "number") return ruleWords(`${name}.terms`, { value });
  if (typeof value === "string") return ruleWords(`${name}.${value}.terms`);
  return ruleWords(value === usual ? `${name}.usual-terms` : `${name}.terms`);
}

export const presetName = (rules: Rules): string =>
  ruleWords(`preset.${nearest(rules).preset.name}`);

/** Empty for a single deal. */
export function matchWords({ deals, limit, rebuys }: Omit<Terms, "rules">): string {
  if (limit) return t(rebuys ? "terms-rebuys" : "terms-limit", { limit, count: rebuys });
  return deals && deals > 1 ? t("terms-deals", { count: deals }) : "";
}

/** How the rules differ from the nearest preset. More than `most` are only counted. */
export function changeWords(rules: Rules, most = Infinity): string[] {
  const { changed } = nearest(rules);
  if (changed.length > most) return [t("terms-changes", { count: changed.length })];
  return changed.map((option) => optionWords(option, rules));
}

/** The whole of a choice, such as "Remik 51 · Knock-out over 500 · Jokers: 6". */
export const described = (terms: Terms, most = Infinity, noTerms = t("match-one")): string =>
  [presetName(terms.rules), matchWords(terms) || noTerms, ...changeWords(terms.rules, most)].join(
    " · ",
  );

/** The same in brief, under the rules' own name if I keep them. */
export const labelled = (terms: Terms): string =>
  ownName(terms.rules)
    ? `${ownName(terms.rules)} · ${matchWords(terms) || t("match-one")}`
    : described(terms, 1);

/** The name under which I keep these very rules, unless they are a preset's. */
export const ownName = (rules: Rules): string =>
  (nearest(rules).changed.length &&
    chosen.sets.find((set) => OPTIONS.every(({ name }) => set.rules[name] === rules[name]))
      ?.name) ||
  "";

/** Empty for the usual game, which needs no naming. */
export const unusualName = (rules: Rules): string =>
  ownName(rules) || (nearest(rules).preset === USUAL ? "" : presetName(rules));

/** With no terms, a table plays one deal, but a pad goes on. */
export const padTerms = (terms: Terms, most = 2): string =>
  described(terms, most, terms.deals ? undefined : padWords("no-end"));
