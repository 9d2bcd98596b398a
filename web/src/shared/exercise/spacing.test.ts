import { expect, test } from "vitest";
import { afterAnswer, isLearnt, standingOf } from "./spacing";

const [NOW, HOUR] = [1_800_000_000, 3600];
const hoursLeft = ({ due }) => (due - NOW) / HOUR;
const fresh = standingOf(undefined, NOW, NOW);

test("a position waits a day, then longer, and two right answers in a row end it", () => {
  const once = afterAnswer(fresh, true, NOW);
  expect([fresh, once].map(hoursLeft)).toEqual([20, 80]);
  expect([fresh, once, afterAnswer(once, true, NOW)].map(isLearnt)).toEqual([false, false, true]);
});

test("a wrong answer starts it again", () => {
  expect(afterAnswer(afterAnswer(fresh, true, NOW), false, NOW)).toEqual(fresh);
});

test.each([7, "x", [], { streak: -1, due: 5 }, { streak: 1 }, { streak: "1", due: 5 }])(
  "%j in storage counts as nothing",
  (stored) => expect(standingOf(stored, NOW, NOW)).toEqual(fresh),
);

test("a clock that was years ahead loses no position", () => {
  expect(hoursLeft(standingOf({ streak: 1, due: 2 * NOW }, 0, NOW))).toBe(0);
});
