/** The addresses around a finished deal, as a link in either home must write them. */
import { hrefOf } from "../app/address";
import type { Shapes } from "../server/types";
import { reviewWords } from "./words";

export type PastDeal = Shapes["PastDeal"];
/** A link, with its words. */
export type Way = { href: string; label: string };

export const reviewAddress = ({ table, deal }: PastDeal): string =>
  hrefOf(`/t/${table}/deals/${deal}`);

export const turnAddress = (of: PastDeal, turn: number): string =>
  `${reviewAddress(of)}/turns/${turn}`;

export const tryAddress = (of: PastDeal, turn: number): string => `${turnAddress(of, turn)}/try`;

export const toReview = (of: PastDeal): Way => ({
  href: reviewAddress(of),
  label: reviewWords("to-review"),
});
