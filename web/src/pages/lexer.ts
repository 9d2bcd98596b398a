/** Reads the little Markdown that the manual's pages use. A whole reader is a tenth of the page. */
export type Token =
  | { type: "heading"; depth: number; text: string }
  | { type: "paragraph"; tokens: Token[] }
  | { type: "list"; ordered: boolean; start?: number; items: { tokens: Token[] }[] }
  | { type: "strong" | "codespan" | "text"; text: string };

const MARKER = /^(?:-|\d+\.) +/m;
/** A blank line ends a block, unless a list goes on after it. A heading is a block by itself. */
const BREAK = /\n\s*\n(?![ \n])|\n(?=#+ )/;
/** Quotes, tables and links' addresses are for the manual's readers alone. */
const UNSHOWN = /^(?:[>|]|\[[^\]]+\]:|$)/;

function inline(text: string): Token[] {
  const plain = text.replace(/\s+/g, " ").trim();
  return plain
    .replace(/\[([^\]]+)\]\([^)]*\)/g, "$1")
    .split(/(\*\*.+?\*\*|`[^`]+`)/)
    .flatMap((part, place): Token[] => {
      if (place % 2 === 0) return part ? [{ type: "text", text: part }] : [];
      if (part[0] === "`") return [{ type: "codespan", text: part.slice(1, -1) }];
      return [{ type: "strong", text: part.slice(2, -2) }];
    });
}

export function lexer(markdown: string): Token[] {
  const tokens: Token[] = [];
  const blocks = markdown.replace(/\r|<!--.*?-->/gs, "").split(BREAK);
  for (const block of blocks.map((text) => text.trim())) {
    const [heading, level, title] = /^(#+) (.*)/.exec(block) ?? [""];
    if (heading) tokens.push({ type: "heading", depth: level.length, text: title });
    const rest = block.slice(heading.length).trim();
    if (UNSHOWN.test(rest)) continue;
    const [lead, ...texts] = rest.split(MARKER);
    if (lead) tokens.push({ type: "paragraph", tokens: inline(lead) });
    if (!texts.length) continue;
    const [items, last] = [texts.map((text) => ({ tokens: inline(text) })), tokens.at(-1)];
    const start = Number.parseInt(rest.slice(lead.length), 10) || undefined;
    if (last?.type === "list" && last.ordered === Boolean(start)) last.items.push(...items);
    else tokens.push({ type: "list", ordered: Boolean(start), start, items });
  }
  return tokens;
}
