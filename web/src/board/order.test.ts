import { expect, test } from "vitest";
import { follow, gapAt, identify, movedBeside } from "./order";

test("known cards keep their ids, and new ones go last", () => {
  expect(identify(["2c", "Kh", "Kh"], ["Kh#0", "2c#0", "5d#0"])).toEqual(["Kh#0", "2c#0", "Kh#1"]);
});

test("of twins, the one that was played leaves, and a reclaimed joker is another card", () => {
  const stages = [
    { hand: ["2c", "Kh"], spent: ["Kh#0", "Joker#0"] },
    { hand: ["Kh", "Joker"], spent: ["2c#0"] },
    { hand: ["Kh", "Kh"] },
  ];
  expect(follow(["Kh#0", "2c#0", "Kh#1", "Joker#0"], stages).slice(1)).toEqual([
    ["2c#0", "Kh#1"],
    ["Kh#1", "Joker#1"],
    ["Kh#0", "Kh#1"],
  ]);
});

test("cards move to either side of another", () => {
  expect(movedBeside(["a", "b", "c"], ["a"], "c", true)).toEqual(["b", "c", "a"]);
  expect(movedBeside(["a", "b", "c"], ["a"], "c", false)).toEqual(["b", "a", "c"]);
});

test.each([
  [41, 30, 1],
  [-5, -5, 0],
  [200, 30, 3],
  [41, 66, 4],
  [100, 70, 4],
  [5, 160, 4],
])("the point %d, %d is in gap %d", (x, y, gap) => {
  const cards = [0, 1, 2, 3].map((at) => ({
    left: 43 * (at % 3),
    top: at < 3 ? 0 : 67,
    width: 40,
    height: 60,
  }));
  expect(gapAt(cards, x, y)).toBe(gap);
});
