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
  return names.map((name, seat) => {
    if (seat === me) return t("you");
    if (name === null) return t("empty-seat");
    const alike = [...names.keys()].filter((other) => names[other] === name);
    return alike.length > 1 ? `${name} ${alike.indexOf(seat) + 1}` : name;
  });
}

/** A name that may be cut short, and the number that tells it from its namesake, which may not. */
export const splitName = (name: string): [string, string] =>
  (/^(.+?)( \d+)?$/su
    .exec(name)
    ?.slice(1)
    .map((part) => part ?? "") ?? ["", ""]) as [string, string];
