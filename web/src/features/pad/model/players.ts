/** Who is who across my pads. A player's key is the same on all of theirs. */
import { FACTS } from "../../../api/facts";
import { newToken } from "../../../backend/person.svelte";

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

/** The name itself, each of its words, and a longer one with any one letter left out. */
function partsOf(name: string): string[] {
  const letters = [...name.normalize()];
  const slips =
    letters.length > 3
      ? letters.map((_, at) => letters.filter((_, other) => other !== at).join(""))
      : [];
  return [name, ...name.trim().split(/\s+/), ...slips];
}

/** Whether names match, ignoring accents, capitals, punctuation, and one extra word or letter. */
export function resembles(one: string, other: string): boolean {
  const isPartOf = (whole: string, part: string) =>
    partsOf(whole).some((each) => loosely.compare(each, part) === 0);
  return isPartOf(one, other) || isPartOf(other, one);
}

/** A name with its surname, its accents and its capital is better than one typed in haste. */
const careOf = (name: string) =>
  name.normalize("NFD").length + (name.match(/(^|\s)\p{Lu}|[łøđ]/gu)?.length ?? 0);

/** `pads` come newest first, and so do the players, each under the best spelling of their latest name. */
export function knownOn(pads: Pad[]): Known[] {
  const found = new Map<string, Known>();
  for (const { pad, names, players } of pads)
    for (const [seat, key] of players.entries()) {
      const known = found.get(key) ?? { key, name: names[seat], sittings: [] };
      if (careOf(names[seat]) > careOf(known.name) && resembles(names[seat], known.name))
        known.name = names[seat];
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
