import { expect, test } from "vitest";
import { playerGroups } from "./standings";

const pad = (id, names, places, totals, more = {}) => ({
  pad: id,
  names,
  players: names.map((name) => name.toLowerCase()),
  dealt_in: names.map(() => true),
  status: "finished",
  match: { played: 1 },
  score: { places, totals, rebuys: [], out: [] },
  ...more,
});

test("the same people add up however they sat, and no others", () => {
  const found = playerGroups([
    pad("a", ["Ola", "Ala", "Ela"], [3, 1, 1], [50, 10, 10]),
    pad("other", ["Ola", "Szef"], [1, 2], [0, 9]),
    pad("going", ["Ola", "Ala", "Ela"], [1, 2, 3], [0, 1, 2], { status: "waiting" }),
    pad("empty", ["Ola", "Ala", "Ela"], [1, 1, 1], [0, 0, 0], { match: { played: 0 } }),
    pad("b", ["ela", "OLA", "ala"], [1, 2, 3], [-5, 20, 30]),
  ]);
  expect(found).toEqual([
    {
      pads: ["a", "b"],
      standings: [
        { name: "Ela", matches: 2, wins: 2, meanPlace: 1, points: 5 },
        { name: "Ala", matches: 2, wins: 1, meanPlace: 2, points: 40 },
        { name: "Ola", matches: 2, wins: 0, meanPlace: 2.5, points: 70 },
      ],
    },
  ]);
});

test("namesakes stay two people", () => {
  const evening = (id) => pad(id, ["Jan", "Jan"], [2, 1], [7, 0], { players: ["one", "other"] });
  const [{ standings }] = playerGroups([evening("a"), evening("b")]);
  expect(standings.map(({ points }) => points)).toEqual([0, 14]);
});

test("one guest more is no new group", () => {
  const [{ standings }, ...others] = playerGroups([
    pad("a", ["Ola", "Ala", "Guest"], [1, 2, 3], [0, 5, 9]),
    pad("b", ["Ala", "Ola"], [2, 1], [7, 0]),
  ]);
  expect([standings.map(({ matches }) => matches), others]).toEqual([[2, 2, 1], []]);
});

test("copies of a pad count the deals that they share once", () => {
  const copy = (id, places, ...losses) =>
    pad(id, ["Ola", "Ala"], places, [0, losses.reduce((sum, loss) => sum + loss)], {
      match: { played: losses.length },
      copy: { token: "one evening", deals: losses.map((loss) => [0, loss]) },
    });
  const [{ pads, standings }] = playerGroups([
    copy("ended early", [1, 2], 20),
    copy("here", [1, 2], 20, 5),
    copy("there", [1, 2], 20, 7),
    pad("another evening", ["Ola", "Ala"], [1, 2], [0, 20]),
  ]);
  expect(pads).toEqual(["here", "there", "another evening"]);
  expect(standings.map(({ points }) => points)).toEqual([0, 52]);
});
