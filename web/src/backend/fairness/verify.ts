import { FACTS } from "../../api/facts";
import type { Shapes, State, View } from "../../api/types";
import { cardOf, stepsOf, without } from "../../cards/notation";
import type { Fairness, Observations } from "../../store/formats";
import { commitmentOf, dealKey, firstSeat, shuffled, shuffledPack } from "./shuffle";

/** Checks a finished deal against its secret, and against what this browser saw of it. */
export function verify(state: State, observed: Observations | undefined): Fairness {
  const [view, revealed] = [state.view as View, state.revealed as Shapes["Revealed"]];
  if (!/^[0-9a-f]{64}$/.test(revealed.secret)) return "wrong-secret";
  if (commitmentOf(revealed.secret) !== (observed ?? revealed).commitment) return "wrong-secret";
  const uncut = observed?.cut && !revealed.cuts.includes(observed.cut);
  // A seat that is freed loses its cut, even if its holder then sits down there again.
  const since = view.seat === null ? Infinity : state.seats[view.seat].since;
  if (uncut && (observed.acceptedAt ?? 0) > since) return "wrong-cut";
  const key = dealKey(revealed.secret, revealed.cuts);
  const lotIsFair =
    state.results.length > 1 || view.history[0].seat === firstSeat(key, state.seats.length);
  if (!lotIsFair || !cardsFollow(view, revealed, key, observed)) return "wrong-cards";
  if (uncut) return "uncut";
  return observed ? "fair" : "unseen";
}

/** Deals the pack again and moves its cards as the turns say. */
function cardsFollow(
  view: View,
  revealed: Shapes["Revealed"],
  key: Uint8Array,
  seen?: Observations,
) {
  let stock = shuffledPack(key, view.rules.jokers);
  const hands = revealed.hands.map((_, seat) =>
    revealed.out.includes(seat) ? [] : stock.splice(0, FACTS.hand_size),
  );
  let pile = stock.splice(0, 1);
  const same = (a: string[], b: string[]) => a.length === b.length && !without(a, b).length;
  const agrees = (moment: string) => {
    const sighting = seen?.sightings[moment];
    const seat = sighting?.seat ?? view.seat;
    if (!sighting || seat === null) return true;
    return same(sighting.hand, hands[seat]) && sighting.top === pile.at(-1);
  };
  for (const [played, { seat, turn, taken }] of view.history.entries()) {
    if (!agrees(`${played} draw`) || (taken && taken !== pile.at(-1))) return false;
    hands[seat].push((taken ? pile.pop() : stock.shift()) as string);
    if (!agrees(`${played} play`)) return false;
    for (const { verb, words } of stepsOf(turn)) {
      const left = without(hands[seat], words.map(cardOf));
      if (left.length !== hands[seat].length - words.length) return false;
      hands[seat] = verb === "swap" ? [...left, "Joker"] : left;
      if (verb === "discard") pile.push(words[0]);
    }
    if (!stock.length)
      [stock, pile] = [shuffled(pile.slice(0, -1), key, "restock"), pile.slice(-1)];
  }
  return hands.every((hand, seat) => same(hand, revealed.hands[seat]));
}
