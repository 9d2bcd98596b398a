import { expect, test } from "vitest";
import { isolated, labelsFor } from "./players";

test.each([
  ["Jan,Jan,Ola", "Jan 1,Jan 2,Ola"],
  ["Jan,Jan,Jan 2", "Jan 1,Jan 3,Jan 2"],
  ["Jan 1,Jan 1,Jan,Jan", "Jan 1 1,Jan 1 2,Jan 1,Jan 2"],
])("%s are called %s", (names, labels) => {
  expect(labelsFor(names.split(",")).join()).toBe(labels);
});

test("only a name that runs from right to left is isolated", () => {
  expect(["דנה", "Żaneta"].map(isolated)).toEqual(["\u2068דנה\u2069", "Żaneta"]);
});
