import { expect, test } from "vitest";
import { levelToOffer } from "./levels";

const games = (results: string, ...levels: string[]) =>
  [...results].map((result, updated) => ({
    kind: "match",
    updated,
    winners: [result === "W" ? 0 : 1],
    seats: ["human", ...levels].map((player) => ({ player })),
  }));

test.each([
  ["LWWW", ["normal"], "strong"],
  ["WWWL", ["normal"], null],
  ["WLLL", ["normal"], "easy"],
  ["LLLL", ["normal", "normal"], null],
  ["LLLLL", ["normal", "normal"], "easy"],
  ["WWW", ["expert"], null],
  ["LLL", ["easy"], null],
])("after %s against %s, the offer is %s", (results, levels, offer) => {
  expect(levelToOffer(games(results, ...levels), levels[0])).toBe(offer);
});
