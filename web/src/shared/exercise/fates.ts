import { cardOf, stepsOf, without } from "../../cards/notation";

export type Fate = "kept" | "laid" | "thrown";

/** What a turn does with each card of `hand`, the drawn one last. Swapped jokers are skipped. */
export function fatesOf(hand: string[], turn: string): Fate[] {
  const steps = stepsOf(turn);
  const reclaimed = steps.filter(({ verb }) => verb === "swap").map(() => "Joker");
  const left = steps.flatMap(({ verb, words }) => (verb === "discard" ? [] : words.map(cardOf)));
  const fates = hand.map((): Fate => "kept");
  const meet = (card: string, fate: Fate) => {
    const place = hand.findIndex((held, at) => held === card && fates[at] === "kept");
    if (place >= 0) fates[place] = fate;
  };
  const thrown = steps.find(({ verb }) => verb === "discard")?.words[0];
  // Of two copies, the one that is drawn and thrown is the one just drawn.
  if (steps[0].verb === "draw" && thrown === hand.at(-1)) fates[hand.length - 1] = "thrown";
  else if (thrown) meet(thrown, "thrown");
  for (const card of without(left, reclaimed)) meet(card, "laid");
  return fates;
}
