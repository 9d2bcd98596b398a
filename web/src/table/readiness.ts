import { go } from "../app/router.svelte";
import { holdSeat, tokenFor } from "../app/seats";
import { cutAccepted, myCut } from "../fairness/witness";
import type { Session } from "../server/session";

export async function beReady(session: Session): Promise<void> {
  const before = session.state;
  await session.act({ do: "ready", ...myCut(before) });
  // The server also says yes, and ignores the cut, to a seat that was dealt in without it.
  const seat = before.seat as number;
  const late = before.seats[seat].ready || session.state.seats[seat].stand_in;
  if (!late) cutAccepted(before);
}

/** A rematch is a new table with the same seats and tokens. */
export async function rematch(session: Session): Promise<void> {
  if (!session.state.rematch) await session.act({ do: "rematch" });
  const table = session.state.rematch as string;
  if (session.token && !tokenFor(table)) holdSeat(table, session.token);
  go(`/t/${table}`);
}
