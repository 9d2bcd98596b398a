/** A hand as the keypad has it: points, a sum of them, ranks, or never opened. */
import { FACTS } from "../../../api/facts";
import type { Pad, Question } from "../../../api/types";
import { faceOf } from "../../../cards/notation";
import { padWords } from "../../../words/pad";

export type Hand = Question<"enter_deal">["hands"][number];

export const UNOPENED = "unopened";
const LONGEST_NUMBER = 3;
const LONGEST_SUM = 60;

export const isSum = (hand: Hand): boolean =>
  typeof hand === "string" && /^\d+[+×\-.,/]/.test(hand);

export const wordsOf = (hand: Hand): string[] =>
  typeof hand === "string" && hand !== UNOPENED && !isSum(hand) ? hand.split(" ") : [];

/** Null for what only the referee can judge, such as a fraction. */
export function pointsOf(hand: Hand, { points }: Pad): number | null {
  if (typeof hand !== "string") return hand;
  if (!isSum(hand))
    return wordsOf(hand).reduce((sum, word) => sum + points[faceOf(word).rank || word], 0);
  const terms = (finished(hand) as string).split("+");
  const products = terms.map((term) => term.split("×").reduce((all, each) => all * +each, 1));
  return /[-.,/]/.test(hand) ? null : products.reduce((sum, each) => sum + each);
}

export const sumOf = (hand: Hand, pad: Pad): string =>
  hand === UNOPENED ? padWords("unopened") : `${pointsOf(hand, pad) ?? (hand ? "?" : "…")}`;

/** Drops a trailing + or ×. */
export const finished = (hand: Hand): Hand => (isSum(hand) ? `${hand}`.replace(/[+×]$/, "") : hand);

export const withRank = (hand: Hand, rank: string): Hand =>
  [...wordsOf(hand), rank].slice(0, FACTS.hand_size).join(" ");

/** After a key. A digit replaces the hand, unless typing is `goingOn`; + or × always extends it. */
export function withSign(hand: Hand, sign: string, goingOn: boolean): Hand {
  const before = typeof hand === "number" || isSum(hand) ? `${hand}` : "";
  if (/\D/.test(sign)) return before ? before.replace(/\D$/, "") + sign : hand;
  const typed = ((goingOn ? before : "") + sign).slice(0, LONGEST_SUM);
  return isSum(typed) ? typed : Number(typed.length > LONGEST_NUMBER ? sign : typed);
}

export function erased(hand: Hand): Hand {
  if (typeof hand !== "number" && !isSum(hand)) return wordsOf(hand).slice(0, -1).join(" ") || null;
  const typed = `${hand}`.slice(0, -1);
  return isSum(typed) ? typed : typed ? Number(typed) : null;
}
