import type { Pad, Shapes } from "../../api/types";
import type { Terms } from "../../shared/rules/choice";
import { padTerms } from "../../shared/rules/words";
import { rebuysAfter } from "../../shared/scores/scores";
import { settings } from "../../store/settings.svelte";
import { figure, t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { namesOf } from "../../words/players";

/** Namesakes get a number. */
export const namesOn = ({ names }: { names: string[] }): string[] =>
  namesOf(
    names.map((name) => ({ name, player: "human" })),
    null,
  );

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
  return padWords("won-by", { names: names.join(", "), count: names.length });
}

/** Such as "Ala goes out · Ola 23 · Ela 7". */
export function dealInWords(pad: Pad, number: number): string {
  const [names, { winner, ending, penalties }] = [namesOn(pad), pad.results[number - 1]];
  if (winner === null) return t("ending-void");
  const costs = penalties.flatMap((points, seat) =>
    points === null || (seat === winner && !points) ? [] : `${names[seat]} ${figure(points)}`,
  );
  return [t(`ending-${ending}`, { name: names[winner] }), ...costs].join(" · ");
}

/** The re-buys and knock-outs that followed a deal. */
export function newsAfter(pad: Pad, number: number): string[] {
  const [names, { results, score }] = [namesOn(pad), pad];
  const leaving = score.out.filter(
    (seat) =>
      results[number - 1].penalties[seat] !== null &&
      (results[number]?.penalties[seat] ?? null) === null,
  );
  return [
    ...rebuysAfter(pad, number - 1).map(({ seat, passed, total }) =>
      t("rebought", { name: names[seat], passed, total: figure(total) }),
    ),
    ...leaving.map((seat) => t("goes-out-of-match", { name: names[seat] })),
  ];
}

/** The seats from first place to last. */
export const byPlace = ({ score: { places } }: Pad): number[] =>
  [...places.keys()].sort((one, other) => places[one] - places[other]);

/** For a chat, where columns would not line up. */
export function sheetAsText(pad: Pad): string {
  const [names, { places, totals, out }] = [namesOn(pad), pad.score];
  const standing = (seat: number) =>
    `${places[seat]}. ${names[seat]}: ${figure(totals[seat])}${out.includes(seat) ? ` (${t("knocked-out")})` : ""}`;
  const deals = pad.results.flatMap((_, place) => [
    `${t("deal", { number: place + 1 })}: ${dealInWords(pad, place + 1)}`,
    ...newsAfter(pad, place + 1),
  ]);
  const title = `${padTerms(termsOn(pad), Infinity)} · ${dayOf(pad)}`;
  return [title, "", ...byPlace(pad).map(standing), "", ...deals].join("\n").trim();
}
