import { expect, test } from "vitest";
import { arrange, movedTo } from "./order";

test("known cards keep their places, and new ones go last", () => {
  expect(arrange(["Kh#0", "2c#0", "5d#0"], ["2c", "Kh", "Kh"])).toEqual(["Kh#0", "2c#0", "Kh#1"]);
});

test("of twins, the one that was played leaves", () => {
  expect(arrange(["Kh#0", "2c#0", "Kh#1"], ["2c", "Kh"], ["Kh#0"])).toEqual(["2c#0", "Kh#1"]);
});

test("a dragged card lands where it is dropped, from either side", () => {
  expect(movedTo(["a", "b", "c"], ["a"], "c")).toEqual(["b", "c", "a"]);
  expect(movedTo(["a", "b", "c"], ["c"], "a")).toEqual(["c", "a", "b"]);
});
