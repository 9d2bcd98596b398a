import { without } from "../cards/notation";

/** A card in hand is known by its name and its copy, as in `Qh#1`, so twins keep their places. */
export const cardOfId = (id: string): string => id.split("#")[0];

/** The hand after one step. Without `spent`, it is a hint that replaced the earlier steps. */
export type Stage = { hand: readonly string[]; spent?: readonly string[] };

/** Ids for `cards`, oldest first: those `held` as far as they go, then new ones, never `used`. */
export function identify(
  cards: readonly string[],
  held: readonly string[],
  used: readonly string[] = held,
): string[] {
  const wanted = [...cards];
  const ids = held.filter((id) => {
    const place = wanted.indexOf(cardOfId(id));
    return place >= 0 && wanted.splice(place, 1);
  });
  for (const card of wanted) {
    let copy = 0;
    while ([...ids, ...used].includes(`${card}#${copy}`)) copy++;
    ids.push(`${card}#${copy}`);
  }
  return ids;
}

/** The ids in hand at the start of a move, and after each of its stages. */
export function follow(held: string[], stages: readonly Stage[]): string[][] {
  const hands = [held];
  for (const { hand, spent } of stages) {
    const left = spent ? without(hands[hands.length - 1], spent) : held;
    hands.push(identify(hand, left, hands.flat()));
  }
  return hands;
}

/** The order with `moved` put just before or after `target`. */
export function movedBeside(
  order: readonly string[],
  moved: readonly string[],
  target: string,
  after: boolean,
): string[] {
  if (moved.includes(target)) return [...order];
  const rest = without(order, moved);
  rest.splice(rest.indexOf(target) + Number(after), 0, ...moved);
  return rest;
}

type Box = { left: number; top: number; width: number; height: number };

/** How many of the cards, which lie in rows, come before a point between them. */
export function gapAt(cards: readonly Box[], x: number, y: number): number {
  const last = cards[cards.length - 1];
  if (y > last.top + 1.15 * last.height) return cards.length;
  const offRow = ({ top, height }: Box) => Math.abs(top + height / 2 - y);
  const row = [...cards].sort((a, b) => offRow(a) - offRow(b))[0].top;
  return cards.filter(({ left, top, width }) => top < row || (top === row && left + width / 2 < x))
    .length;
}
