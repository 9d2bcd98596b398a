import { type Phrase, t } from "../app/i18n";
import type { Rules, State } from "../server/types";

export const STANDARD: Rules = {
  opening: 40,
  jokers: 2,
  joker_penalty: 15,
  kalooki_bonus: 25,
  low_ace: false,
  take: "any-meld",
};

/** A match of one deal is played again and again, so its score runs on through the rematches. */
export const isSingleDeal = ({ match }: State): boolean => !match.limit && (match.deals ?? 1) === 1;

/** With `early`, the deal just ended is left out, as its last turn is still being shown. */
export function scoreOf(state: State, seat: number, early = false): number {
  const latest = early && state.revealed ? (state.results.at(-1)?.penalties[seat] ?? 0) : 0;
  return state.match.totals[seat] - latest + (isSingleDeal(state) ? state.earlier.totals[seat] : 0);
}

/** The match, the clock, and each house rule that is not the standard one. */
export function termsOf(state: State): string[] {
  const { match, rules, clock } = state;
  const unusual = (Object.keys(STANDARD) as (keyof Rules)[]).filter(
    (r) => rules[r] !== STANDARD[r],
  );
  return [
    match.limit ? t("terms-limit", { limit: match.limit }) : "",
    match.deals && match.deals > 1 ? t("terms-deals", { count: match.deals }) : "",
    clock ? t("terms-clock", { seconds: clock }) : "",
    ...unusual.map((rule) =>
      t(`terms-${rule === "take" ? rules.take : rule}` as Phrase, { value: Number(rules[rule]) }),
    ),
  ].filter(Boolean);
}
