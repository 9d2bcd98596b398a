import { expect, test, vi } from "vitest";
import { newBrowser, newTab } from "./testing";

const DRAFT = { steps: ["meld 2c-3c-4c"], hand: ["Kh"], opened: false, points: 9, debt: "9 of 40" };
const SEATS = [{ table: "one", token: "secret" }];
const WITNESS = { "one/1": { commitment: "ab", sightings: { "0 draw": { hand: [], top: "2c" } } } };

test("what the first release stored opens whole", async () => {
  const items = newBrowser({
    seats: SEATS,
    settings: { name: "Ola", sort: "own" },
    witness: WITNESS,
    orders: { "one/1": ["Kh#0", "2c#0"], "one/0": ["As#0"], "two/0": ["5d#0"] },
    drafts: { one: { move: 3, drafts: [DRAFT] } },
  });
  const { store } = await newTab();
  expect(store.seats.get()).toEqual(SEATS);
  expect(store.settings.get()).toEqual({ name: "Ola", sort: "own" });
  expect(store.observations.all()).toEqual(WITNESS);
  expect(store.hands.get("one")).toMatchObject({ deal: 1, order: ["Kh#0", "2c#0"], sort: "own" });
  expect(store.hands.get("two")).toMatchObject({ deal: 0, held: ["5d#0"] });
  const lacks = { key: "rules.lacks.some-points", values: {} };
  expect(store.turns.get("one")).toEqual({ move: 3, drafts: [{ ...DRAFT, lacks }] });
  expect(items.has("kalooki.orders")).toBe(false);
});

test("what the second release stored opens whole", async () => {
  const hand = { deal: 1, move: 4, held: ["Kh#0"], left: ["Kh#0"], order: ["Kh#0"], sort: "rank" };
  const stored = {
    settings: { theme: "dark", markRisks: true },
    seats: SEATS,
    forgotten: ["old"],
    addresses: { one: "https://a.trycloudflare.com" },
    "daily-tokens": { "2026-12-01": "day" },
    choice: { preset: "kalooki-40", deals: 3 },
    "pad-choice": { preset: "kalooki-40", limit: 150 },
    sets: [{ preset: "kalooki-40", name: "Ours" }],
    hands: { one: hand },
    drafts: { one: { move: 4, drafts: [{ ...DRAFT, lacks: null, spent: ["2c#0"] }] } },
    witness: WITNESS,
    verdicts: { one: { deal: 0, secret: "cd", verdict: "fair" } },
    lesson: ["draw"],
    replays: { "one/0": { seat: null, at: 3, open: true, corrected: [2] } },
    puzzles: { grade: "hard", seed: 7, tallies: { hard: { solved: 1, tried: 2 } } },
    positions: { "one-0-2": { streak: 1, due: 5 } },
    "positions-gone": { old: true },
    "pad-drafts": { pad: { next: { number: 1, hands: [null, 5] }, open: "next" } },
    "pad-by-ranks": true,
    history: { "one secret": "other" },
    summaries: { "one 0 0": { turns: 3, cost: 1, lessons: [], version: "v" } },
    "review-version": "v",
    updated: true,
  };
  // That release left the first one's orders in place, but its own layout is the newer.
  const wishes = { two: { token: "asked", claim: { seat: 1, number: "42" } } };
  newBrowser({ ...stored, wishes, orders: { "one/1": ["As#0"] } });
  const { store } = await newTab();
  const read = Object.values(store).map((each) => [
    each.name,
    "all" in each ? each.all() : each.get(),
  ]);
  expect(Object.fromEntries(read)).toMatchObject({
    ...stored,
    seats: [...SEATS, { table: "two", token: "asked" }],
  });
});

test.each([7, "x", [null], { one: null }, { one: { drafts: [3] } }])(
  "%j under every name stops nothing",
  async (rubbish) => {
    newBrowser();
    const names = Object.values((await newTab()).store).map(({ name }) => name);
    newBrowser(Object.fromEntries([...names, "orders"].map((name) => [name, rubbish])));
    const { store } = await newTab();
    expect(store.seats.get()).toBeInstanceOf(Array);
    expect(store.hands.get("one")?.order).toBeUndefined();
  },
);

test("a map keeps the entries that were written last", async () => {
  newBrowser();
  const { dailyTokens } = (await newTab()).store;
  for (const day of "abcdefgah") dailyTokens.set(day, day);
  expect(Object.keys(dailyTokens.all()).join("")).toBe("cdefgah");
});

test("where storage is refused, values last while the page is open", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { store } = await newTab();
  store.seats.set(SEATS);
  expect(store.seats.get()).toEqual(SEATS);
});
