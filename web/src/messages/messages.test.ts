import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import en from "./en.json";
import pl from "./pl.json";

const fields = (text) => new Set([...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name));

test("no message is missing from either language", () => {
  expect(Object.keys(pl).sort()).toEqual(Object.keys(en).sort());
  for (const key of Object.keys(en)) {
    expect(pl[key], key).not.toBe("");
    expect(fields(pl[key]), key).toEqual(fields(en[key]));
  }
});

test("every Polish plural has all its forms", () => {
  const plurals = Object.values(pl).filter((text) => text.includes("plural"));
  expect(plurals.length).toBeGreaterThan(3);
  for (const text of plurals) expect(text).toMatch(/one \{.*few \{.*many \{/);
  const points = new IntlMessageFormat(pl.points, "pl");
  expect([1, 2, 5, 12, 22].map((count) => points.format({ points: count }))).toEqual([
    "1 punkt",
    "2 punkty",
    "5 punktów",
    "12 punktów",
    "22 punkty",
  ]);
});
