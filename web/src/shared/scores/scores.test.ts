import { expect, test } from "vitest";
import { rebuysAfter, scoreOf } from "./scores";

const rebuy = { deal: 2, seat: 1, passed: 170, total: 60 };
const results = [
  { ending: "out", penalties: [-10, 90, 20] },
  { ending: "void", penalties: [0, 0, 0] },
  { ending: "out", penalties: [-10, 80, 40] },
];
const state = {
  results,
  revealed: {},
  match: { limit: 150, rebought: [rebuy] },
  score: { totals: [-20, 60, 60] },
};
const early = (state) => [0, 1, 2].map((seat) => scoreOf(state, seat, true));

test("while the last turn is shown, scores are those before the deal and its re-buys", () => {
  expect(early(state)).toEqual([-10, 90, 20]);
  expect(early({ ...state, results: [...results, results[1]] })).toEqual([-20, 60, 60]);
});

test("a re-buy follows its own deal, whatever was void before it", () => {
  expect(results.map((_, place) => rebuysAfter(state, place))).toEqual([[], [], [rebuy]]);
});
