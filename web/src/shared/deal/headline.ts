import type { State } from "../../api/types";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { endingWords, isSingleDeal } from "../scores/scores";

/** `stars` are the seats to celebrate. A `triumph` is a Kalooki, or a whole match. */
export type Headline = { title: string; detail: string; stars: number[]; triumph: boolean };

/** What the end of a deal means: for the match if that is over, and otherwise for the deal. */
export function headlineOf(state: State): Headline {
  const [names, me] = [namesOf(state.seats, state.seat), state.seat];
  const result = state.results[state.results.length - 1];
  const lastTurn = (state.view?.history.length ?? 0) - 1;
  const isMarked = result.winner === me && state.marks.some(({ turn }) => turn === lastTurn);
  const deal = isMarked ? t("ending-for-me") : endingWords(result, names, me);
  if (state.status !== "finished" || isSingleDeal(state) || !state.match.played) {
    const stars = result.winner === null ? [] : [result.winner];
    return { title: deal, detail: "", stars, triumph: result.ending === "kalooki" };
  }
  const stars = [...names.keys()].filter((seat) => state.score.places[seat] === 1);
  const list = new Intl.ListFormat(document.documentElement.lang);
  const title =
    stars.length > 1
      ? t("match-shared", { names: list.format(stars.map((seat) => names[seat])) })
      : t(stars[0] === me ? "match-won-mine" : "match-won", { name: names[stars[0]] });
  const went = result.winner === null ? "" : names[result.winner];
  const detail = went && t(result.winner === me ? "last-deal-mine" : "last-deal", { name: went });
  return { title, detail, stars, triumph: true };
}
