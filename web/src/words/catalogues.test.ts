import { expect, test } from "vitest";
import { LANGUAGES } from "../api/facts";
import { languageName, worded } from "./catalogues";
import "./coach";

const files = import.meta.glob("../../../src/kalooki/words/*/*.json", {
  eager: true,
  import: "default",
});

test("each folder is a language, with a name of its own", () => {
  const folders = new Set(Object.keys(files).map((path) => path.split("/").at(-2)));
  expect(LANGUAGES).toEqual([...folders]);
  expect(LANGUAGES.map(languageName)).toEqual(expect.arrayContaining(["English", "Polski"]));
});

test("the page can word every message but the terminal's, the library's and the operator's", () => {
  for (const [path, catalogue] of Object.entries(files)) {
    const [language, topic] = path.replace(".json", "").split("/").slice(-2);
    if (topic === "language") continue;
    for (const [name, pattern] of Object.entries(catalogue)) {
      const fields = [...pattern.matchAll(/\{(\w+)[,}]/g)].map(([, field]) => [field, 7]);
      const key = `${topic}.${name}`;
      const text = worded({ key, values: Object.fromEntries(fields) }, language);
      expect(text === key, key).toBe(
        ["arena", "cli", "hosting", "positions", "push"].includes(topic),
      );
      expect(text, key).not.toMatch(/\{\w+[,}]/);
    }
  }
});

test("plurals", () => {
  const points = (points) => worded({ key: "page.points", values: { points } }, "pl");
  expect([1, 2, 5, 12, 22].map(points)).toEqual([
    "1 punkt",
    "2 punkty",
    "5 punktów",
    "12 punktów",
    "22 punkty",
  ]);
});

test("messages nest, lists are alternatives, and values stay text", () => {
  const cause = { key: "refusals.ambiguous.joker", values: { readings: ["5h", "9h"] } };
  const values = { field: "<b>{x}", cause };
  const message = { key: "refusals.bad-position.unreadable", values };
  expect(worded(message, "en")).toBe("in '<b>{x}': say what the joker stands for: 5h or 9h");
  expect(worded(message, "pl")).toMatch(/5h albo 9h$/);
});
