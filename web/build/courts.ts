/** Cuts the upper half of each court figure out of `@letele/playing-cards`, which is CC0. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const MODULE = "virtual:courts";
/** In the cards' own units. Beyond it are their indices and their frame. */
const FIGURE = { x: -80, y: -131, width: 160, height: 126 };

type Element = { tag: string; attributes: Record<string, unknown>; children: Element[] };

/** The package has only React components. They use no more of React than this. */
function cardsOfPackage(): Record<string, (props: object) => Element> {
  const file = createRequire(import.meta.url).resolve("@letele/playing-cards/dist/index.esm.js");
  const code = readFileSync(file, "utf8")
    .replace(/^import .*/gm, "")
    .replace(/^export \{(.*)\}/m, (_, names) => `return {${names.replace(/ as \w+/g, "")}}`);
  const createElement = (tag: string, attributes: object | null, ...children: Element[]) => ({
    tag,
    attributes: attributes ?? {},
    children: children.filter(Boolean),
  });
  return new Function("React", "_extends", code)({ createElement }, Object.assign);
}

function markup({ tag, attributes, children }: Element): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    const plain = name.replace(
      /^(stroke|fill|clip)([A-Z])/,
      (_, a, b) => `${a}-${b.toLowerCase()}`,
    );
    return value === undefined ? "" : ` ${plain.replace("xlinkHref", "href")}="${value}"`;
  });
  return `<${tag}${written.join("")}>${children.map(markup).join("")}</${tag}>`;
}

function figureOf(card: Element): string {
  const viewBox = Object.values(FIGURE).join(" ");
  const attributes = { xmlns: "http://www.w3.org/2000/svg", viewBox };
  // The small parts are indices and suits, which our own card draws in the player's colours.
  const children = card.children.filter(
    ({ tag, attributes }) => tag === "defs" || (tag === "use" && Number(attributes.height) > 100),
  );
  return markup({ tag: "svg", attributes, children })
    .replaceAll("#44F", "#27407f")
    .replaceAll('"red"', '"#c2182b"');
}

/** The module maps a card's name to the address of its figure. */
export const courts = (): Plugin => ({
  name: "courts",
  resolveId: (id) => (id === MODULE ? `\0${id}` : null),
  load(id) {
    if (id !== `\0${MODULE}`) return null;
    const cards = cardsOfPackage();
    const entries = [..."JQK"].flatMap((rank) =>
      [..."cdhs"].map((suit) => {
        const source = figureOf(cards[`Svg${suit.toUpperCase()}${rank}`]({}));
        if (this.environment.mode === "dev")
          return `${rank}${suit}: "data:image/svg+xml,${encodeURIComponent(source)}"`;
        const file = this.emitFile({ type: "asset", name: `${rank}${suit}.svg`, source });
        return `${rank}${suit}: import.meta.ROLLUP_FILE_URL_${file}`;
      }),
    );
    return `export default {${entries.join(",")}};`;
  },
});
