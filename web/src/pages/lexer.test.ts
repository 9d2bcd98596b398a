import { lexer as whole } from "marked";
import { expect, test } from "vitest";
import { PRESETS } from "../server/facts";
import { lexer } from "./lexer";
import { inForce } from "./variants";

const manuals = import.meta.glob("../../../docs/{rules,advice}*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** What is shown of either reader's tokens. */
const shown = (tokens) =>
  tokens
    .map(({ type, text, depth, start, items, tokens: inner }) => {
      if (type === "heading") return `<h${depth}>${text}`;
      if (type === "paragraph") return `<p>${shown(inner)}`;
      if (type === "list")
        return `<list ${start || ""}>${items.map((item) => `<li>${shown(item.tokens)}`).join("")}`;
      if (type === "strong" || type === "codespan") return `<${type}>${text}</>`;
      if (type === "text") return inner ? shown(inner) : text;
      return "";
    })
    .join("")
    .replace(/\s+/g, " ");

test.each(Object.keys(manuals))("%s is read as a whole Markdown reader reads it", (path) => {
  for (const { rules, limit, rebuys } of PRESETS) {
    const text = inForce(manuals[path], { ...rules, deals: 0, limit, rebuys, pack: "PACK" });
    expect(shown(lexer(text))).toBe(shown(whole(text)));
    expect(shown(lexer(text))).toContain("<h2>");
  }
});

test("lists may be loose or follow a line, and a link is its text", () => {
  const text =
    "## A\r\nSee [this](x.md):\r\n1. `a`\r\n\r\n   more\r\n\r\n2. **b**\r\n\r\n| x |\r\n";
  expect(shown(lexer(text))).toBe(
    "<h2>A<p>See this:<list 1><li><codespan>a</> more<li><strong>b</>",
  );
});
