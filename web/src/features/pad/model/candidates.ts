import { ask } from "../../../backend/ask";
import { tokenFor } from "../../../backend/seats";
import type { MyPad } from "./pads";
import { isMember, knownOn, memberKey, type Player, resembles } from "./players";

export const mayWrite = (pad: string): boolean => tokenFor(pad) !== null;

/** Whom a pad's players are picked from: its club's members, and those whom I have scored. */
export async function candidates(pads: MyPad[], club?: string | null): Promise<Player[]> {
  const known = knownOn(pads.filter(({ pad }) => mayWrite(pad)));
  if (!club) return known;
  const members = (await ask("look_at_club", { club })).members.map(({ person, name, face }) => ({
    key: memberKey(person),
    name,
    face,
  }));
  // Picked as a guest, a member would miss the club's standings.
  const isGuest = ({ key, name }: Player) =>
    !isMember(key) && !members.some((member) => resembles(member.name, name));
  return [...members, ...known.filter(isGuest)];
}
