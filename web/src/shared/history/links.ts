/** The addresses around a finished deal, as the served page and the pocket app each write them. */

import type { Shapes } from "../../api/types";
import { hrefOf } from "../../ui/browser/address";
import { dailyWords } from "../../words/daily";
import { namesOf } from "../../words/players";
import { reviewWords } from "../../words/review";

export type PastDeal = Shapes["PastDeal"];
/** A link, with its words. */
export type Link = { href: string; label: string };

export const reviewAddress = ({ table, deal }: PastDeal): string =>
  hrefOf(`/t/${table}/deals/${deal}`);

export const turnAddress = (of: PastDeal, turn: number): string =>
  `${reviewAddress(of)}/turns/${turn}`;

export const tryAddress = (of: PastDeal, turn: number): string => `${turnAddress(of, turn)}/try`;

export const toReview = (of: PastDeal): Link => ({
  href: reviewAddress(of),
  label: reviewWords("to-review"),
});

/** What a list calls a game. */
export function titleOf({ seats, seat, one_device, daily }: Shapes["Game"]): string {
  if (daily) return dailyWords("title");
  const me = one_device ? null : seat;
  return namesOf(seats, me)
    .filter((_, other) => other !== me)
    .join(", ");
}
