import { ask } from "../../backend/ask";
import type { Session } from "../../backend/session";
import { tunnel } from "../sharing/tunnel.svelte";

export type SeatLink = { seat: number; url: string };

/** By address and person, since asking twice must not spoil a link that is already on its way. */
const issued = new Map<string, string>();

/** The seats of the other people who are away, and have not left for good. */
export const absent = ({ state, live }: Session): number[] =>
  [...state.seats.keys()].filter((seat) => {
    const { person, left } = state.seats[seat];
    return person && !left && seat !== state.seat && !live.connected[seat];
  });

/** For each of them, a link that adds a device at the server's address of today. */
export async function linksForAbsent(session: Session): Promise<SeatLink[]> {
  const [links, { table, seats }]: [SeatLink[], Session["state"]] = [[], session.state];
  for (const seat of absent(session)) {
    const key = `${tunnel.url} ${seats[seat].person}`;
    const url = issued.get(key) ?? (await ask("device_link_for_seat", { table, seat })).url;
    issued.set(key, url);
    links.push({ seat, url });
  }
  return links;
}
