import { expect, test } from "vitest";
import { PRESETS } from "../../api/facts";
import { newBrowser, newTab } from "./testing";

const preset = PRESETS[0].name;
const puzzles = (solved: number, tried: number) => ({
  seed: 1,
  tallies: { easy: { solved, tried } },
});
const MADE = {
  settings: { name: "Ola", theme: "dark" },
  sets: [{ preset, name: "Ours", deals: 3 }],
  choice: { preset, name: "Ours", deals: 3 },
  "pad-choice": { preset, limit: 150 },
  "pad-by-ranks": true,
  lesson: ["draw"],
  replays: { "one/0": { seat: null, at: 3, open: true, corrected: [2] } },
  positions: { "one-0-2": { streak: 1, due: 1e9 } },
  puzzles: puzzles(2, 3),
};

async function browserWith(stored: Record<string, unknown>) {
  const items = newBrowser(stored);
  return { items, ...(await newTab()), ...(await import("../exercise/generated-puzzles")) };
}

const savedFrom = async (stored: Record<string, unknown>) =>
  JSON.parse(JSON.stringify((await browserWith(stored)).belongings()));

test("an empty browser gets everything, and a second merge changes nothing", async () => {
  const saved = await savedFrom(MADE);
  const { belongings, mergeBelongings, items, tallyOf } = await browserWith({});
  expect(belongings()).toEqual({});
  mergeBelongings(saved);
  expect(belongings()).toEqual(saved);
  const { puzzles: _, ...rest } = MADE;
  for (const [name, value] of Object.entries(rest))
    expect(JSON.parse(items.get(`kalooki.${name}`))).toEqual(value);
  const once = new Map(items);
  mergeBelongings(saved);
  expect(items).toEqual(once);
  expect(tallyOf("easy")).toEqual({ solved: 2, tried: 3 });
});

test("both sides keep what they made", async () => {
  const saved = await savedFrom(MADE);
  const { store, belongings, mergeBelongings, tallyOf } = await browserWith({
    settings: { theme: "light" },
    sets: [{ preset, name: "Ours", deals: 5 }],
    replays: { "one/0": { seat: 1, at: 0, open: true, corrected: [4] } },
    // Answered wrongly, after the other side had answered rightly.
    positions: { "one-0-2": { streak: 0, due: 1e9 } },
    puzzles: puzzles(1, 1),
  });
  for (const value of [saved, saved, belongings()]) mergeBelongings(value);
  expect(store.settings.get()).toEqual({ theme: "light", name: "Ola" });
  expect(store.namedRules.get()).toEqual([
    { preset, name: "Ours", deals: 5 },
    { preset, name: "Ours 2", deals: 3 },
  ]);
  expect(store.bookmarks.get("one/0")).toMatchObject({ seat: 1, corrected: [4, 2] });
  expect(store.positions.get("one-0-2").streak).toBe(0);
  expect(tallyOf("easy")).toEqual({ solved: 3, tried: 4 });
});

test("a setting that has not changed here since the base gives way", async () => {
  const { store, mergeBelongings } = await browserWith({
    settings: { theme: "dark", name: "Ala" },
  });
  const base = { settings: { theme: "dark", name: "Ola" } };
  mergeBelongings({ settings: { theme: "auto", name: "Jan" } }, base);
  expect(store.settings.get()).toEqual({ theme: "auto", name: "Ala" });
});

test("what another device has removed since the base is removed here, and nothing else", async () => {
  const [ours, newer] = [MADE.sets[0], { preset, name: "Newer", deals: 2 }];
  const { store, mergeBelongings } = await browserWith({ sets: [ours, newer], lesson: ["draw"] });
  mergeBelongings({}, { namedRules: [ours], lesson: ["draw"] });
  expect([store.namedRules.get(), store.lesson.get()]).toEqual([[newer], null]);
});

test("a later version's rules are carried along", async () => {
  const newer = { preset, name: "Next year's", wild_twos: true };
  const { store, mergeBelongings } = await browserWith({});
  mergeBelongings({ namedRules: [newer, newer] });
  expect(store.namedRules.get()).toEqual([newer]);
});

test.each([null, 7, "x", [null], [[]], { theme: "pink", opponents: 99, easy: 3 }])(
  "%j, as the whole or as each part, changes nothing",
  async (rubbish) => {
    const parts = Object.keys(await savedFrom(MADE));
    const { belongings, mergeBelongings } = await browserWith({});
    mergeBelongings(rubbish, rubbish);
    mergeBelongings(Object.fromEntries(parts.map((part) => [part, rubbish])));
    expect(belongings()).toEqual({});
  },
);
