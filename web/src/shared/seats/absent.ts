import { askWithRetry, type RequestError } from "../../backend/ask";
import { newToken } from "../../backend/seats";
import type { Session } from "../../backend/session";

export type SeatLink = { seat: number; url: string };

/** Asking twice must not spoil a link that is already on its way. */
const issued = new Map<string, string>();

/** The seats of the other people who are away, and have not left for good. */
export const absent = ({ state, live }: Session): number[] =>
  [...state.seats.keys()].filter((seat) => {
    const { player, name, left } = state.seats[seat];
    return player === "human" && name && !left && seat !== state.seat && !live.connected[seat];
  });

/** A private link for each of them, at the table's address of today. */
export async function linksForAbsent(session: Session): Promise<SeatLink[]> {
  const links: SeatLink[] = [];
  for (const seat of absent(session)) {
    try {
      links.push({ seat, url: await linkFor(session, seat) });
    } catch (error) {
      if ((error as RequestError).code !== "connected") throw error;
    }
  }
  return links;
}

async function linkFor(session: Session, seat: number): Promise<string> {
  const { table } = session.state;
  const kept = issued.get(`${table} ${seat}`);
  const good =
    kept && (await askWithRetry("my_games", { held: [{ table, token: kept }] })).games.length;
  const token = good ? kept : newToken();
  issued.set(`${table} ${seat}`, token);
  await session.act("relink", { seat, new_token: token });
  return (await askWithRetry("link", { table, token })).url;
}
