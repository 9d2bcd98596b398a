/** Players' names and faces. Each level of the computer has a few animals, one for each seat. */
import { FACTS } from "../api/facts";
import type { Level, Player, Shapes } from "../api/types";
import { type Phrase, t } from "./i18n";

const FACES: Record<Level, string[]> = {
  easy: ["🐥", "🐹", "🐑", "🐌"],
  normal: ["🦦", "🦝", "🦜", "🦘"],
  strong: ["🐺", "🦡", "🐗", "🦌"],
  expert: ["🦅", "🐘", "🐬", "🐉"],
};

const placeOf = (seat: number) => (seat + FACTS.characters - 1) % FACTS.characters;

export const characterName = (level: Level, seat: number): string =>
  t(`character-${level}-${placeOf(seat)}` as Phrase);

export const faceAt = ({ player, face }: { player: Player; face?: string | null }, seat: number) =>
  player === "human" ? (face ?? null) : FACES[player][placeOf(seat)];

/** What to call each seat: mine "You", computers by their animal, and namesakes with a number. */
export function namesOf(seats: Shapes["SeatName"][], me: number | null): string[] {
  const names = seats.map(({ name, player }, seat) =>
    name === player && player !== "human" ? characterName(player, seat) : name,
  );
  return labelsFor(names.map((name) => name ?? "")).map((label, seat) =>
    seat === me ? t("you") : names[seat] === null ? t("empty-seat") : isolated(label),
  );
}

/** Namesakes get a number, and no two labels are alike. Python's `labels_for` agrees. */
export function labelsFor(names: string[]): string[] {
  const labels = [...names];
  for (const [place, name] of names.entries()) {
    if (names.indexOf(name) === names.lastIndexOf(name)) continue;
    let number = 1;
    while (labels.includes(`${name} ${number}`)) number++;
    labels[place] = `${name} ${number}`;
  }
  return labels;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A Hebrew or Arabic name would otherwise draw the number after it to its own left. */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/** A name that may be cut short, and the number that tells it from its namesake, which may not. */
export const splitName = (name: string): [string, string] =>
  (/^(.+?)( \d+)?$/su
    .exec(name)
    ?.slice(1)
    .map((part) => part ?? "") ?? ["", ""]) as [string, string];
