import { expect, test } from "vitest";
import { OPTIONS, PRESETS } from "../../api/facts";
import { worded } from "../../words/catalogues";
import { suggested, tidyName, UnreadableChoiceError } from "./choice";
import { decodeRules, encoded, findRulesLink, placeOfSet } from "./link";

const remik = suggested(PRESETS[2]);
const set = { ...remik, name: "U Żanety ♥ <b>", rules: { ...remik.rules, jokers: 0 }, rebuys: 1 };
const code = placeOfSet(set).split("/")[2];

function faultOf(code) {
  try {
    return decodeRules(code);
  } catch (error) {
    expect(error).toBeInstanceOf(UnreadableChoiceError);
    return error.unknown ?? "damaged";
  }
}

test("a set comes back whole, as a chat program leaves its link too", () => {
  for (const end of ["", ".", ").", "_", "%22"]) expect(decodeRules(code + end)).toEqual(set);
  expect(findRulesLink(`See https://a.test/app/#/choose/${code}!`)).toBe(placeOfSet(set));
});

test("a link of the first version opens", () => {
  expect(
    decodeRules(
      "eyJwcmVzZXQiOiJicml0aXNoIiwib3BlbmluZyI6NTEsIm5hbWUiOiJEb20iLCJkZWFscyI6M30fe2a0e",
    ),
  ).toEqual({
    name: "Dom",
    rules: { ...PRESETS[1].rules, opening: 51 },
    deals: 3,
    limit: null,
    rebuys: 0,
  });
});

test("no link that is cut or has a wrong letter gives other rules", () => {
  for (let at = 0; at < code.length; at++) {
    expect(faultOf(code.slice(0, at))).toBe("damaged");
    const wrong = code[at] === "a" ? "b" : "a";
    expect(faultOf(code.slice(0, at) + wrong + code.slice(at + 1))).toBe("damaged");
  }
});

test.each([
  [{ preset: "gin" }, "gin"],
  [{ wild_twos: true }, "wild_twos=true"],
  [{ jokers: 8 }, "jokers=8"],
  [{ opening: "40" }, 'opening="40"'],
  [{ limit: 1.5 }, "limit=1.5"],
  [{ take: null }, "take=null"],
  [{ constructor: 1 }, "constructor=1"],
  [{ ["x".repeat(999)]: 1 }, "x".repeat(30)],
  [{ deals: 2, limit: 100 }, "damaged"],
  [{ rebuys: 1 }, "damaged"],
  [{ name: { key: "page.title" } }, "damaged"],
  [{ name: "\u202e\u200b" }, "damaged"],
])("a link with %j is refused", (part, fault) => {
  expect(faultOf(encoded({ preset: "british", name: "Dom", ...part }))).toBe(fault);
});

test("so is one that holds no object", () => {
  for (const held of [null, 7, "text", []]) expect(faultOf(encoded(held))).toBe("damaged");
});

test("a name is one short line", () => {
  expect(tidyName("  U\n\u202ebabci ")).toBe("U babci");
  expect(tidyName("🂡".repeat(99))).toBe("🂡".repeat(30));
});

test("every preset, and every value that a table's terms can name, has its words", () => {
  const keys = [
    ...PRESETS.flatMap(({ name }) => [`preset.${name}`, `preset.${name}.explained`]),
    ...OPTIONS.flatMap(({ name, choices }) =>
      typeof choices[0] === "string"
        ? choices.map((choice) => `${name}.${choice}.terms`)
        : [`${name}.terms`, ...(choices.length ? [`${name}.usual-terms`] : [])],
    ),
  ].map((name) => `rules.${name}`);
  expect(keys.filter((key) => worded({ key, values: { value: 1 } }, "en") === key)).toEqual([]);
});
