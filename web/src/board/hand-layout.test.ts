import { expect, test } from "vitest";
import { layOutHand } from "./hand-layout";

const hand = (...sizes: number[]) =>
  sizes.map((size, place) => ({
    size,
    kind: place === sizes.length - 1 ? "loose" : size > 2 ? "meld" : "pair",
    button: false,
  }));
const room = (width, height) => ({ width, height, most: 96, tallness: 4 / 3, spare: 0 });
const HANDS = [[14], [3, 3, 3, 3, 2], [4, 4, 4, 2], [9, 2, 2, 1], [2, 2, 2, 2, 2, 2, 2], [3, 1]];

test.each([
  [352, 154],
  [352, 256],
  [632, 70],
  [1000, 170],
])("in %i by %i, cards are big enough, in order, and apart", (width, height) => {
  for (const sizes of HANDS) {
    const { card, groups, height: used } = layOutHand(hand(...sizes), room(width, height));
    expect(groups.map((group) => group.length)).toEqual(sizes);
    expect(card).toBeGreaterThanOrEqual(44);
    expect(used).toBeLessThanOrEqual(height);
    groups.flat().forEach(({ x, y }, place, all) => {
      expect(x >= 0 && x + card <= width).toBe(true);
      const before = all[place - 1];
      if (before) expect(y === before.y ? x - before.x > card : y - before.y > card).toBe(true);
    });
  }
});

test("a meld is not split while there is room, and a draw does not shrink the cards", () => {
  const before = layOutHand(hand(3, 4, 3, 3), { ...room(352, 256), spare: 1 });
  for (const meld of before.groups.slice(0, 3))
    expect(new Set(meld.map(({ y }) => y)).size).toBe(1);
  expect(layOutHand(hand(3, 4, 3, 4), room(352, 256)).card).toBe(before.card);
});

test("the buttons that lay melds do not shrink the cards", () => {
  const plain = hand(3, 2, 2, 2, 5);
  const withButton = plain.map((group) => ({ ...group, button: group.kind === "meld" }));
  expect(layOutHand(withButton, room(352, 256)).card).toBe(layOutHand(plain, room(352, 256)).card);
});

test("rows are about as long as each other", () => {
  const { groups } = layOutHand(hand(2, 2, 2, 7), { ...room(354, 262), most: 54 });
  const rows = Object.values(Object.groupBy(groups.flat(), ({ y }) => y));
  expect(rows.map((row) => row.length)).toEqual([4, 5, 4]);
});
