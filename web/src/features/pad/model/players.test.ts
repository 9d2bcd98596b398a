import { expect, test } from "vitest";
import { knownOn, resembles, whoIsWho } from "./players";

test.each([
  ["O'Hara", "O’Hara", true],
  ["Søren", "soren", true],
  ["Ala", "A\u200bla", true],
  ["Łucja", "Lucja", true],
  ["Hùng", "Hưng", true],
  ["Jan", "Jan Kowalski", true],
  ["Zosia", "Babcia Zosia", true],
  ["Michl", "Michał", true],
  ["Jan Nowak", "Jan Kowalski", false],
  ["Ala", "Ola", false],
  ["🩷", "🐶", false],
])("%s and %s: %s", (one, other, alike) => {
  expect([resembles(one, other), resembles(other, one)]).toEqual([alike, alike]);
});

const pad = (id, ...seats) => ({
  pad: id,
  names: seats.map((seat) => seat.split("=")[0]),
  players: seats.map((seat) => seat.split("=")[1] ?? `name:${seat}`),
});
const asked = (pads, mayWrite = () => true) =>
  Object.values(whoIsWho(pads, mayWrite)).map((pairs) =>
    pairs.map(({ name, other }) => `${name}>${other.name}`).join(),
  );

test("it asks about names that are alike, unless they sat together or it was answered", () => {
  expect(asked([pad("b", "Søren", "Hùng", "Hưng"), pad("a", "Soren", "Hưng")])).toEqual([
    "Soren>Søren",
    "",
    "",
  ]);
  expect(asked([pad("b", "Søren"), pad("a", "Soren=apart:1")])).toEqual(["", "Soren>Søren", ""]);
  expect(asked([pad("b", "Søren"), pad("a", "Soren=name:Søren")])).toEqual(["", "", "Soren>Søren"]);
});

test("a member, and whoever is on someone else's pad, stays who they are", () => {
  expect(asked([pad("b", "ala"), pad("a", "Ala=person:1")])[0]).toBe("ala>Ala");
  expect(asked([pad("b", "ala"), pad("a", "Ala")], (id) => id === "b")[0]).toBe("ala>Ala");
  expect(asked([pad("b", "ala"), pad("a", "Ala")], () => false)[0]).toBe("");
});

test("a player keeps the best spelling of their latest name", () => {
  const pads = [pad("b", "michal=1", "Babcia=2"), pad("a", "Michał=1", "Zofia Nowak=2")];
  expect(knownOn(pads).map(({ name }) => name)).toEqual(["Michał", "Babcia"]);
});
