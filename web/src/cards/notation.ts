/** Reading the server's canonical notation, for drawing it. No rule of the game is here. */
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = ["c", "d", "s", "h"];

export type Face = { joker: boolean; rank: string; suit: string };

/** `Qh`, `Joker`, `Joker=Q` or `Joker=6h`. */
export function faceOf(word: string): Face {
  const [, rank = "", suit = ""] =
    /^(10|[2-9JQKA])?([cdhs])?$/.exec(word.replace(/^Joker=?/, "")) ?? [];
  return { joker: word.startsWith("Joker"), rank, suit };
}

export const cardOf = (word: string): string => word.split("=")[0];

export type Step = {
  verb: "draw" | "take" | "meld" | "add" | "swap" | "discard";
  words: string[];
  meld: number;
};

export function stepsOf(turn: string): Step[] {
  return turn.split("; ").map((step) => {
    const [verb, ...rest] = step.split(/[ -]/);
    const aimed = verb === "add" || verb === "swap";
    const words = aimed ? rest.slice(0, -2) : rest;
    return { verb: verb as Step["verb"], words, meld: aimed ? Number(rest.at(-1)) : 0 };
  });
}

/** The cards less one copy of each of `gone`. */
export function without(cards: readonly string[], gone: readonly string[]): string[] {
  const left = [...cards];
  for (const card of gone) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** Suits alternate in colour, so that neighbours are easy to tell apart. */
export function compareCards(by: "suit" | "rank"): (a: string, b: string) => number {
  const place = (card: string) => {
    const { joker, rank, suit } = faceOf(card);
    const [r, s] = [RANKS.indexOf(rank), SUITS.indexOf(suit)];
    return joker ? 999 : by === "suit" ? s * 16 + r : r * 4 + s;
  };
  return (a, b) => place(a) - place(b);
}
