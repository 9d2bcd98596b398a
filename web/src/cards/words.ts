import { settings } from "../store/settings.svelte";
import { type Phrase, t } from "../words/i18n";
import { faceOf, type Step, stepsOf } from "./notation";

export const rankLetter = (rank: string): string =>
  (settings.polishLetters && { J: "W", Q: "D" }[rank]) || rank;

/** A card as a screen reader should say it. One that is `played` is the object of a verb. */
export function cardName(word: string, played = false): string {
  const { joker, rank, suit } = faceOf(word);
  const form = played ? "-played" : "";
  const rankName = Number(rank) || !rank ? rank : t(`rank-${rank}${form}` as Phrase);
  const face = suit ? t("card", { rank: rankName, suit: t(`suit-${suit}` as Phrase) }) : rankName;
  if (!joker) return face;
  return face ? t(`joker-as${form}`, { face }) : t(`joker${form}`);
}

export const meldName = (meld: string): string =>
  meld
    .split("-")
    .map((word) => cardName(word))
    .join(", ");

/** A turn in words, with its cards still in the notation. `mine` puts it in the second person. */
export function turnInWords(
  turn: string,
  taken: string | null = null,
  mine = false,
  drawn: string | null = null,
): string {
  const steps: Step[] = [];
  for (const step of stepsOf(turn)) {
    const last = steps.at(-1);
    if (step.verb === "add" && last?.verb === "add") last.words.push(...step.words);
    else steps.push(step);
  }
  return steps
    .map(({ verb, words, meld }) => {
      const cards = (verb === "take" ? taken : verb === "draw" ? drawn : words.join(" ")) ?? "";
      return t(`step-${verb}${mine ? "-mine" : ""}`, { cards, meld }).trim();
    })
    .join(", ");
}

/** Splits text so that the odd parts are cards. A "Joker" that begins a sentence is just a word. */
export const splitAtCards = (text: string): string[] =>
  text
    .replace(/((?:^|[.?!] )Joker)|\bJoker(?![=\p{L}])/gu, (_, word) => word ?? "Joker=")
    .split(/(\bJoker=\w*|(?:^|\b)(?:10|[2-9JQKA])[cdhs](?![\p{L}\d]))/u);

/** A turn in words, as a screen reader should say it. */
export const spoken = (text: string): string =>
  splitAtCards(text)
    .map((part, place) => (place % 2 ? `${cardName(part, true)},` : part))
    .join("")
    .replaceAll(",,", ",");

export type Named = { cards: string[]; melds: number[] };

/** What a sentence is about: the numbers of the table's melds that it names, and its other cards. */
export function namedIn(text: string, table: string[]): Named {
  const groups: string[] = text.match(/[\w=]+(?:-[\w=]+)*/g) ?? [];
  const melds = table.flatMap((meld, place) => (groups.includes(meld) ? place + 1 : []));
  const cards = groups
    .filter((group) => !table.includes(group))
    .flatMap((group) => group.split("-"))
    .flatMap((word) => /^(?:joker|(?:10|[2-9JQKA])[cdhs]$)/i.exec(word)?.[0] ?? []);
  return { cards: cards.map((card) => (/^joker/i.test(card) ? "Joker" : card)), melds };
}
