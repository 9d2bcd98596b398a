/** A deal's history as the pictures that show it, one for each step. */

import { FACTS } from "../api/facts";
import type { View } from "../api/types";
import { cardOf, faceOf, RANKS, type Step, stepsOf, without } from "../cards/notation";

/** A card on the table, with the turn that put it there. */
export type Laid = { word: string; turn: number };

export type Frame = {
  turn: number;
  seat: number;
  step: Step | null;
  table: Laid[][];
  pile: string[];
  sizes: number[];
  opened: boolean[];
};

export function framesOf(view: View): Frame[] {
  const [first] = view.history;
  const playing = (seat: number) =>
    view.hand_sizes[seat] > 0 || view.history.some((t) => t.seat === seat);
  let frame: Frame = {
    turn: -1,
    seat: first?.seat ?? view.to_move,
    step: null,
    table: [],
    pile: [first?.taken ?? view.discards[0]],
    sizes: view.hand_sizes.map((_, seat) => (playing(seat) ? FACTS.hand_size : 0)),
    opened: view.opened.map(() => false),
  };
  const frames = [frame];
  view.history.forEach(({ seat, turn }, number) => {
    for (const step of stepsOf(turn)) {
      frame = after({ ...frame, turn: number, seat, step }, step, view.table);
      frames.push(frame);
    }
  });
  return frames;
}

function after(frame: Frame, { verb, words, meld }: Step, final: string[]): Frame {
  const [table, sizes, opened] = [[...frame.table], [...frame.sizes], [...frame.opened]];
  const laid = words.map((word) => ({ word, turn: frame.turn }));
  let { pile } = frame;
  sizes[frame.seat] += Number(["draw", "take", "swap"].includes(verb)) - words.length;
  if (verb === "take") pile = pile.slice(0, -1);
  if (verb === "discard") pile = [...pile, words[0]];
  if (verb === "meld") table.push(laid);
  opened[frame.seat] ||= verb === "meld";
  if (meld) {
    const cards = [...table[meld - 1]];
    if (verb === "swap") {
      const joker = `Joker=${isSet(final[meld - 1]) ? faceOf(words[0]).rank : words[0]}`;
      cards.splice(cards.map(({ word }) => word).lastIndexOf(joker), 1);
    }
    table[meld - 1] = inOrderOf(final[meld - 1], [...cards, ...laid]);
  }
  return { ...frame, table, pile, sizes, opened };
}

function isSet(meld: string): boolean {
  const [first, second] = meld.split("-").map(faceOf);
  return first.rank === second.rank;
}

/** Part of a meld, laid out as the whole of it is. */
function inOrderOf(meld: string, cards: Laid[]): Laid[] {
  const [lowest] = meld.split("-");
  const ranked = (rank: string) => cards.filter(({ word }) => faceOf(word).rank === rank);
  // A run may come to have an ace at each end. One that fits both went high.
  const aces = faceOf(lowest).rank === "A" && ranked("2").length ? ranked("A") : [];
  const bothEnds = meld.split("-").length > RANKS.length;
  const high = bothEnds && aces.length === 1 && ranked("K").length > 0;
  const low = high ? undefined : (aces.find(({ word }) => word === lowest) ?? aces[0]);
  const place = (card: Laid) => {
    const { joker, rank, suit } = faceOf(card.word);
    if (isSet(meld)) return joker ? 9 : "cdhs".indexOf(suit);
    return card === low ? -1 : RANKS.indexOf(rank);
  };
  return cards.sort((a, b) => place(a) - place(b));
}

/** The cards that a seat was seen to take in these turns, and has not played since. */
export function knownCards(turns: View["history"], seat: number): string[] {
  let held: string[] = [];
  for (const { turn, taken } of turns.filter((past) => past.seat === seat)) {
    const steps = stepsOf(turn);
    const jokers = steps.filter(({ verb }) => verb === "swap").map(() => "Joker");
    const played = steps.flatMap(({ words }) => words.map(cardOf));
    held = without([...held, ...(taken ? [taken] : []), ...jokers], played);
  }
  return held;
}
