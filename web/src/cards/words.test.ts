import { expect, test, vi } from "vitest";
import { faceOf } from "./notation";
import { namedIn, splitAtCards } from "./words";

// The settings need a browser, and splitting reads none of them.
vi.mock("../store/settings.svelte", () => ({ settings: {} }));

const cardsIn = (text) => splitAtCards(text).filter((_, place) => place % 2);

test("a joker that stands for nothing is a card like the others", () => {
  const joker = { joker: true, rank: "", suit: "" };
  expect(cardsIn("dobierasz Joker, odrzucasz Joker").map(faceOf)).toEqual([joker, joker]);
  expect(cardsIn("Laying Joker Joker 5h").map(faceOf).slice(0, 2)).toEqual([joker, joker]);
  expect(cardsIn("Joker=4h-5h-Joker=6h")).toEqual(["Joker=4h", "5h", "Joker=6h"]);
});

test("the word stays a word", () => {
  for (const text of ["Joker odchodzi.", "Po co czekać? Joker w ręce", "No Jokers", "a joker"])
    expect(splitAtCards(text)).toEqual([text]);
});

test("a sentence names melds of the table, and other cards wherever they are", () => {
  const table = ["Kc-Kd-Kh", "5h-Joker=6h-7h"];
  expect(namedIn("Keep 8h, which fits 5h-Joker=6h-7h, and discard 10c.", table)).toEqual({
    cards: ["8h", "10c"],
    melds: [2],
  });
  expect(namedIn("Zatrzymaj jokera i 2s-3s-4s", table).cards).toEqual(["Joker", "2s", "3s", "4s"]);
});
