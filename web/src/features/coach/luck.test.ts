import { expect, test } from "vitest";
import { luckOf } from "./luck";

test("only someone who did not win is told that the cards were unkind", () => {
  expect(luckOf({ luck: -20, result: -40 })).toBe("bad");
  expect(luckOf({ luck: -20, result: 120 })).toBeNull();
  expect(luckOf({ luck: 20, result: -40 })).toBe("good");
  expect(luckOf({ luck: -7, result: 120 })).toBe("even");
});
