import type { Shapes, State } from "../../api/types";
import { dailyName, dailyWords } from "../../words/daily";
import { t } from "../../words/i18n";
import { changeWords, matchWords, ownName, unusualName } from "../rules/words";

/** A table or a pad. */
export type Scored = Pick<State, "results" | "match">;

/** A match of one deal is played again and again, so its score runs on through the rematches. */
export const isSingleDeal = ({ match }: State): boolean => !match.limit && (match.deals ?? 1) === 1;

/** The re-buys that followed one of the table's results. The match counts no void deals. */
export function rebuysAfter({ results, match }: Scored, place: number): Shapes["Rebuy"][] {
  if (results[place]?.ending === "void") return [];
  const counted = results.slice(0, place + 1).filter(({ ending }) => ending !== "void").length;
  return match.rebought.filter(({ deal }) => deal === counted);
}

/** With `early`, the deal just ended is left out, as its last turn is still being shown. */
export function scoreOf(state: State, seat: number, early = false): number {
  let total = state.score.totals[seat];
  if (early && state.revealed) {
    const last = state.results.length - 1;
    total = rebuysAfter(state, last).find((rebuy) => rebuy.seat === seat)?.passed ?? total;
    total -= state.results[last].penalties[seat] ?? 0;
  }
  return total + (isSingleDeal(state) ? state.earlier.totals[seat] : 0);
}

/** Who ended a deal, and how. */
export const endingWords = (
  { winner, ending }: Pick<Shapes["Result"], "winner" | "ending">,
  names: string[],
  me: number | null,
): string =>
  winner === null
    ? t("ending-void")
    : t(`ending-${ending as "out"}${winner === me ? "-mine" : ""}`, { name: names[winner] });

/** All that is unusual: the preset, the match, the clock, and up to `most` changed options. */
export function termsOf(state: State, most = Infinity): string[] {
  const { match, rules, clock, day, days } = state;
  if (day) return [dailyName(day), dailyWords("no-hints")];
  const isUnderWay = state.view && state.status !== "finished" && (match.deals ?? 1) > 1;
  const hasEnded = state.revealed && state.results.at(-1)?.ending !== "void";
  const own = ownName(rules);
  return [
    unusualName(rules),
    isUnderWay
      ? t("deal-of", { number: match.played + Number(!hasEnded), count: match.deals })
      : matchWords(match),
    clock ? t("terms-clock", { seconds: clock }) : "",
    days ? t("terms-days", { count: days }) : "",
    ...(own && most < Infinity ? [] : changeWords(rules, most)),
  ].filter(Boolean);
}
