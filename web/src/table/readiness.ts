import { go } from "../app/router.svelte";
import { holdSeat, tokenFor } from "../app/seats";
import { myCut } from "../fairness/witness";
import type { Session } from "../server/session";

export function beReady(session: Session): Promise<void> {
  return session.act({ do: "ready", ...myCut(session.state) });
}

/** A rematch is a new table with the same seats and tokens. */
export async function rematch(session: Session): Promise<void> {
  if (!session.state.rematch) await session.act({ do: "rematch" });
  const table = session.state.rematch as string;
  if (session.token && !tokenFor(table)) holdSeat(table, session.token);
  go(`/t/${table}`);
}
