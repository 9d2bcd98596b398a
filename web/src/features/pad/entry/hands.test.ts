import { expect, test } from "vitest";
import { erased, pointsOf, withSign } from "./hands";

const typed = (keys: string) =>
  [...keys].reduce((hand, key) => (key === "<" ? erased(hand) : withSign(hand, key, true)), null);

test.each([
  ["10+5", 15],
  ["3×10+5", 35],
  ["10+×3", 30],
  ["+23+", 23],
  ["10+5<<7", 107],
  ["30-5", null],
  ["2.5", null],
])("the keys %s make %s", (keys, points) => {
  expect(pointsOf(typed(keys), { points: {} })).toBe(points);
});
