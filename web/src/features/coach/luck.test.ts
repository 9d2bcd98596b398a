import { expect, test } from "vitest";
import { luckOf } from "./luck";

test("only someone who did not win is told that the cards were unkind", () => {
  expect(luckOf({ luck: -20, result: -40, rest: 0 })).toBe("bad");
  expect(luckOf({ luck: -20, result: 120, rest: 0 })).toBeNull();
  expect(luckOf({ luck: 20, result: -40, rest: 0 })).toBe("good");
  expect(luckOf({ luck: -7, result: 120, rest: 0 })).toBe("even");
});

test("luck that is less than what is hard to say gets no remark", () => {
  expect(luckOf({ luck: 13, result: -25, rest: 19 })).toBeNull();
});
