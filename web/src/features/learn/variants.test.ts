import { expect, test } from "vitest";
import { parseManual } from "../../../build/manual";
import { OPTIONS, PRESETS } from "../../api/facts";
import { inForce } from "./variants";

const manuals = import.meta.glob("../../../../docs/rules*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});
const english = manuals["../../../../docs/rules.md"];
const usual = { ...PRESETS[0].rules, deals: 0, limit: 0, rebuys: 0, pack: "PACK" };

function textOf(node) {
  if (typeof node === "string") return node;
  const text = node.slice(1).map(textOf).join("");
  return node[0] === "b" ? `**${text}**` : text;
}

const rulesOf = (manual, changes) =>
  inForce(parseManual(manual), { ...usual, ...changes })
    .filter(([tag]) => tag === "ol")
    .flatMap((list) => list.slice(2).map((rule) => textOf(rule).replace(/\s+/g, " ").trim()));

const changes = [
  ...OPTIONS.filter(({ name }) => name !== "jokers").flatMap((option) =>
    (option.choices.length ? option.choices : [option.least, 77])
      .filter((value) => value !== option.default)
      .map((value) => ({ [option.name]: value })),
  ),
  ...[{ jokers: 0 }, { deals: 77 }, { limit: 77 }, { rebuys: 77 }],
];

test.each(Object.keys(manuals))("every option shows in the 18 rules of %s", (path) => {
  const plain = rulesOf(manuals[path], {});
  for (const change of [...changes, PRESETS[2].rules]) {
    const rules = rulesOf(manuals[path], change);
    expect(rules).toHaveLength(18);
    expect(rules).not.toEqual(plain);
    expect(rules.filter((rule) => rule.length < 40 || /[[\]_]| - /.test(rule))).toEqual([]);
    expect(/\b77\b/.test(rules.join(" "))).toBe(Object.values(change).includes(77));
  }
});

test.each(Object.keys(manuals))("%s has the marks of the English, and links for them", (path) => {
  const marks = (manual) => manual.match(/\]\[[^\]]+\]|^ +- `[^`]+`:/gm).map((m) => m.trim());
  expect(marks(manuals[path])).toEqual(marks(english));
  for (const [, label] of manuals[path].matchAll(/\]\[([^\]]+)\]/g))
    expect(manuals[path]).toContain(`\n[${label}]: #`);
  expect(rulesOf(manuals[path].replaceAll("\n", "\r\n"), {})).toEqual(rulesOf(manuals[path], {}));
});

test("a rule reads as whole sentences, with only what is in force", () => {
  const rules = rulesOf(english, { take: "free", winner_bonus: 10, joker_penalty: 30 });
  expect(rules[2]).toMatch(/replaces\. In hand it costs 30\.$/);
  expect(rules[9]).toBe("You may take the discard whenever you like, and need lay nothing for it.");
  expect(rules[13]).toBe(
    "**Going out.** Discard your last card and you win. The others get the worth of their hands" +
      " as penalty points. The winner takes 10 off their own total, which may go below zero.",
  );
});

test("a link is its text, and the title, quotes and tables are left out", () => {
  const text =
    "# T\r\n> q\r\n\r\n## A\r\nSee [this](x.md) & `a<b`:\r\n\r\n2. **b**\r\n\r\n| x |\r\n| - |\r\n";
  expect(parseManual(text)).toEqual([
    ["h2", "A"],
    ["p", "See ", "this", " & ", ["code", "a<b"], ":"],
    ["ol", "2", ["li", ["b", "b"]]],
  ]);
});
