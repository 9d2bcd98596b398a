import { expect, test } from "vitest";
import { framesOf, knownCards } from "./frames";

test("a run gets an ace at each end, and a full set gives up a joker for one card", () => {
  const run = "2h-3h-4h-5h-6h-7h-8h-9h-10h-Jh-Qh-Kh-Ah";
  const turns = [`meld ${run}`, "meld Qc-Qd-Joker=Q-Joker=Q", "add Ah to 1; swap Qs in 2"];
  const table = [`Ah-${run}`, "Qc-Qd-Qs-Joker=Q"];
  const frames = framesOf({
    table,
    discards: ["9c"],
    hand_sizes: [1, 1, 1],
    opened: [true, true, true],
    history: turns.map((turn, seat) => ({ seat, turn, taken: null })),
  });
  expect(frames.at(-1).table.map((meld) => meld.map(({ word }) => word).join("-"))).toEqual(table);
});

test("the frames lead step by step to the view", () => {
  const table = ["Ah-2h-3h-4h-Joker=5h", "Qc-Qd-Qh-Qs"];
  const frames = framesOf({
    table,
    to_move: 0,
    discards: ["9c", "Kd"],
    hand_sizes: [7, 10, 0],
    opened: [true, true, false],
    history: [
      { seat: 0, turn: "take; meld 2h-3h-4h; meld Qc-Qh-Joker=Q; discard 9c", taken: "4h" },
      {
        seat: 1,
        turn: "draw; swap Qd Qs in 2; add Joker=5h to 1; add Ah to 1; discard Kd",
        taken: null,
      },
    ],
  });
  const last = frames.at(-1);
  expect(frames.map(({ pile }) => pile.at(-1)).slice(0, 2)).toEqual(["4h", undefined]);
  expect(last.table.map((meld) => meld.map(({ word }) => word).join("-"))).toEqual(table);
  expect(last.table[1].map(({ turn }) => turn)).toEqual([0, 1, 0, 1]);
  expect([last.sizes, last.pile]).toEqual([
    [7, 10, 0],
    ["9c", "Kd"],
  ]);
});

test("a seat is known to hold what it took or freed, until it plays that", () => {
  const turns = [
    { seat: 0, turn: "take; meld 5c 5d 5h; discard 2s", taken: "Kd" },
    { seat: 1, turn: "take; discard 3s", taken: "2s" },
    { seat: 0, turn: "draw; swap Qs in 2; discard 9c", taken: null },
    { seat: 0, turn: "draw; add Joker=8h to 3; discard Kd", taken: null },
  ];
  expect([1, 3, 4].map((count) => knownCards(turns.slice(0, count), 0))).toEqual([
    ["Kd"],
    ["Kd", "Joker"],
    [],
  ]);
});
