import type { Pad, Shapes } from "../../../api/types";
import type { Terms } from "../../../shared/rules/choice";
import { padTerms } from "../../../shared/rules/words";
import { rebuysAfter } from "../../../shared/scores/scores";
import { settings } from "../../../store/settings.svelte";
import { figure, t } from "../../../words/i18n";
import { padWords } from "../../../words/pad";
import { isolated } from "../../../words/players";

export const namesOn = ({ labels }: { labels: string[] }): string[] => labels.map(isolated);

export const termsOn = ({ rules, match }: Pad | Shapes["ListedPad"]): Terms => ({
  rules,
  deals: match.deals,
  limit: match.limit,
  rebuys: match.rebuys,
});

export const dayOf = ({ started }: { started: number }): string =>
  new Date(started * 1000).toLocaleDateString(settings.language, { dateStyle: "medium" });

export function wonBy(pad: Pad | Shapes["ListedPad"]): string {
  const names = namesOn(pad).filter((_, seat) => pad.score.places[seat] === 1);
  return padWords("won-by", {
    names: new Intl.ListFormat(settings.language).format(names),
    count: names.length,
  });
}

/** Such as "Ala goes out · Ola 23 · Ela 7". */
export function dealInWords(pad: Pad, { winner, ending, penalties }: Shapes["Result"]): string {
  const names = namesOn(pad);
  if (winner === null) return t("ending-void");
  const costs = penalties.flatMap((points, seat) =>
    points === null || (seat === winner && !points) ? [] : `${names[seat]} ${figure(points)}`,
  );
  return [t(`ending-${ending}`, { name: names[winner] }), ...costs].join(" · ");
}

/** The re-buys and knock-outs that followed so many deals, and who came or went then. */
export function newsAfter(pad: Pad, deals: number): string[] {
  const [names, { match, score }] = [namesOn(pad), pad];
  const knockedOut = (seat: number) =>
    t("goes-out-of-match", { name: names[seat] }) +
    (score.rebuys[seat] < match.rebuys ? ` ${t("no-rebuy-possible")}` : "");
  return [
    ...(deals ? rebuysAfter(pad, deals - 1) : []).map(({ seat, passed, total }) =>
      t("rebought", { name: names[seat], passed, total: figure(total) }),
    ),
    ...(pad.knocked_out[deals - 1] ?? []).map(knockedOut),
    ...pad.changes
      .filter(({ after }) => after === deals)
      .map(({ seat, joins, total }) =>
        padWords(joins ? "joins-with" : "leaves-with", { name: names[seat], total: figure(total) }),
      ),
  ];
}

/** After a correction or a new limit, a deal may have been won by someone who was out by then. */
export const oddWins = (pad: Pad): string[] =>
  pad.results.flatMap(({ winner, penalties }, place) =>
    winner !== null && penalties[winner] === null
      ? padWords("won-while-out", { name: namesOn(pad)[winner], number: place + 1 })
      : [],
  );

/** Why a seat is out, if it is. */
export function outWords({ score, knocked_out }: Pad, seat: number): string {
  if (!score.out.includes(seat)) return "";
  return knocked_out.flat().includes(seat) ? t("knocked-out") : padWords("gone");
}

/** What Undo would take back, or Redo put back. */
export const stepInWords = ({ kind, number, name }: Shapes["ShownStep"]): string =>
  padWords(`step-${kind}`, { number, name: isolated(name) });

/** The seats from first place to last. */
export const byPlace = ({ score: { places } }: Pad): number[] =>
  [...places.keys()].sort((one, other) => places[one] - places[other]);

/** For a chat, where columns would not line up. */
export function sheetAsText(pad: Pad): string {
  const [names, { places, totals }] = [namesOn(pad), pad.score];
  const standing = (seat: number, out = outWords(pad, seat)) =>
    `${places[seat]}. ${names[seat]}: ${figure(totals[seat])}${out && ` (${out})`}`;
  const deals = pad.results.flatMap((result, place) => [
    `${t("deal", { number: place + 1 })}: ${dealInWords(pad, result)}`,
    ...newsAfter(pad, place + 1),
  ]);
  const title = `${padTerms(termsOn(pad), Infinity)} · ${dayOf(pad)}`;
  const standings = byPlace(pad).map((seat) => standing(seat));
  return [title, "", ...standings, "", ...newsAfter(pad, 0), ...deals].join("\n").trim();
}
