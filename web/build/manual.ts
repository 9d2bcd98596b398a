/** Reads the manual's Markdown when the page is built. `docs/rules.md` says how variants are marked. */
import { readFileSync } from "node:fs";
import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { Plugin } from "vite";
import type { ManualNode } from "../src/features/learn/variants.ts";

/** A file that is imported as `page.md?manual` gives its nodes. */
export const manual = (): Plugin => ({
  name: "manual",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".md?manual")) return;
    const file = id.slice(0, -"?manual".length);
    this.addWatchFile(file);
    return `export default ${JSON.stringify(parseManual(readFileSync(file, "utf8")))}`;
  },
});

export const parseManual = (markdown: string): ManualNode[] => nodesOf(lexer(markdown));

const nodesOf = (tokens: Token[] = []): ManualNode[] => (tokens as MarkedToken[]).flatMap(nodeOf);

/** The title, quotes, tables and links' addresses are shown only in the manual itself. */
function nodeOf(token: MarkedToken): ManualNode[] {
  switch (token.type) {
    case "heading":
      return token.depth > 1 ? [["h2", token.text]] : [];
    case "paragraph":
      return [["p", ...nodesOf(token.tokens)]];
    case "strong":
      return [["b", ...nodesOf(token.tokens)]];
    case "codespan":
      return [["code", token.text]];
    case "list":
      return listOf(token);
    case "link": {
      const condition = /\]\[([^\]]+)\]$/.exec(token.raw)?.[1];
      return condition ? [["passage", condition, ...nodesOf(token.tokens)]] : nodesOf(token.tokens);
    }
    case "text":
      return token.tokens ? nodesOf(token.tokens) : [token.text.replace(/\s+/g, " ")];
    default:
      return [];
  }
}

function listOf({ items, ordered, start }: Tokens.List): ManualNode[] {
  const contents = items.map(({ tokens }) =>
    tokens.flatMap((token) =>
      token.type === "list" ? variantsOf(token as Tokens.List) : inline(token),
    ),
  );
  const rows = contents.map((nodes): ManualNode => ["li", ...nodes]);
  return [ordered ? ["ol", String(start), ...rows] : ["ul", ...rows]];
}

const inline = (token: Token): ManualNode[] =>
  token.type === "paragraph" ? [...nodesOf(token.tokens), " "] : nodesOf([token]);

/** Each item of a list within a rule is "`condition`: sentences". */
const variantsOf = ({ items }: Tokens.List): ManualNode[] =>
  items.map(({ tokens }) => {
    const [[, condition], first, ...rest] = tokens.flatMap(inline) as [string[], string];
    return ["variant", condition, first.slice(":".length), ...rest];
  });
