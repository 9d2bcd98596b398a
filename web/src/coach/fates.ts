import { cardOf, stepsOf, without } from "../cards/notation";

export type Fate = "kept" | "laid" | "thrown";

/** What a turn does with each card of a hand. A joker that it reclaims was never one of them. */
export function fatesOf(hand: string[], turn: string): Fate[] {
  const steps = stepsOf(turn);
  const reclaimed = steps.filter(({ verb }) => verb === "swap").map(() => "Joker");
  const left = steps.flatMap(({ verb, words }) => (verb === "discard" ? [] : words.map(cardOf)));
  const fates = hand.map((): Fate => "kept");
  const meet = (card: string, fate: Fate) => {
    const place = hand.findIndex((held, at) => held === card && fates[at] === "kept");
    if (place >= 0) fates[place] = fate;
  };
  for (const { verb, words } of steps) if (verb === "discard") meet(words[0], "thrown");
  for (const card of without(left, reclaimed)) meet(card, "laid");
  return fates;
}
