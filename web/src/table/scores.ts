import { ruleWords, t } from "../app/i18n";
import { OPTIONS } from "../server/facts";
import type { State } from "../server/types";

/** A match of one deal is played again and again, so its score runs on through the rematches. */
export const isSingleDeal = ({ match }: State): boolean => !match.limit && (match.deals ?? 1) === 1;

/** With `early`, the deal just ended is left out, as its last turn is still being shown. */
export function scoreOf(state: State, seat: number, early = false): number {
  const latest = early && state.revealed ? (state.results.at(-1)?.penalties[seat] ?? 0) : 0;
  return state.score.totals[seat] - latest + (isSingleDeal(state) ? state.earlier.totals[seat] : 0);
}

/** The match, the clock, and each house rule that is not the standard one. */
export function termsOf(state: State): string[] {
  const { match, rules, clock } = state;
  const unusual = OPTIONS.filter((option) => rules[option.name] !== option.default);
  return [
    match.limit ? t("terms-limit", { limit: match.limit }) : "",
    match.deals && match.deals > 1 ? t("terms-deals", { count: match.deals }) : "",
    clock ? t("terms-clock", { seconds: clock }) : "",
    ...unusual.map(({ name }) => {
      const value = rules[name];
      return typeof value === "string"
        ? ruleWords(`${name}.${value}.terms`)
        : ruleWords(`${name}.terms`, { value: Number(value) });
    }),
  ].filter(Boolean);
}
