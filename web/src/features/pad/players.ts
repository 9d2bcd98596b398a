/** Who is who across my pads. A player's key is the same on all of theirs. */
import { FACTS } from "../../api/facts";
import { newToken } from "../../backend/person.svelte";

export type Player = { key: string; name: string; face?: string };
type Pad = { pad: string; names: string[]; players: string[] };
export type Sitting = { pad: string; seat: number; name: string };
export type Known = Player & { sittings: Sitting[] };
/** The sittings that are in doubt, and whom they may belong to. */
export type Pair = { name: string; sittings: Sitting[]; other: Player };

/** The key of someone who was said not to be their namesake, and is not asked about again. */
const APART = "apart:";

export const guestKey = (): string => `guest:${newToken().slice(0, 16)}`;
export const apartKey = (): string => `${APART}${newToken().slice(0, 16)}`;
export const memberKey = (person: string): string => FACTS.member_key + person;
export const isMember = (key: string): boolean => key.startsWith(FACTS.member_key);

const loosely = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
const exactly = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });

/** But for accents, capitals and punctuation, or a surname that only one of them has. */
export function resembles(one: string, other: string): boolean {
  const first = (name: string) => name.trim().split(/\s/)[0];
  const pairs = [
    [one, other],
    [first(one), other],
    [one, first(other)],
  ];
  return pairs.some(([a, b]) => loosely.compare(a, b) === 0);
}

/** `pads` come newest first, and so do the players, each under their latest name. */
export function knownOn(pads: Pad[]): Known[] {
  const found = new Map<string, Known>();
  for (const { pad, names, players } of pads)
    for (const [seat, key] of players.entries()) {
      const known = found.get(key) ?? { key, name: names[seat], sittings: [] };
      known.sittings.push({ pad, seat, name: names[seat] });
      found.set(key, known);
    }
  return [...found.values()];
}

/**
 * `open` are two players who may be one, `apart` two who were said not to be, and `joined` one
 * player's other name. Only those on pads that I `mayWrite` can be changed.
 */
export function whoIsWho(pads: Pad[], mayWrite: (pad: string) => boolean) {
  const found: Record<"open" | "apart" | "joined", Pair[]> = { open: [], apart: [], joined: [] };
  const known = knownOn(pads);
  const isMovable = ({ key, sittings }: Known) =>
    !isMember(key) && sittings.every(({ pad }) => mayWrite(pad));
  for (const [place, newer] of known.entries()) {
    for (const older of known.slice(place + 1).filter(({ name }) => resembles(name, newer.name))) {
      const haveMet = older.sittings.some(({ pad }) => newer.sittings.some((s) => s.pad === pad));
      const moved = [older, newer].find(isMovable);
      if (haveMet || !moved) continue;
      const isAnswered = [older, newer].some(({ key }) => key.startsWith(APART));
      found[isAnswered ? "apart" : "open"].push({
        ...moved,
        other: moved === older ? newer : older,
      });
    }
    const elsewhere = newer.sittings.filter(
      ({ pad, name }) => mayWrite(pad) && exactly.compare(name, newer.name),
    );
    for (const name of new Set(elsewhere.map((each) => each.name))) {
      const sittings = elsewhere.filter((each) => each.name === name);
      found.joined.push({ name, sittings, other: newer });
    }
  }
  return found;
}
