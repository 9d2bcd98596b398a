import { cutAccepted, myCut } from "../../backend/fairness/observing";
import { carrySeatRequest } from "../../backend/seat-request.svelte";
import { holdSeat, tokenFor } from "../../backend/seats";
import type { Session } from "../../backend/session";
import { go } from "../../ui/browser/router.svelte";

export async function beReady(session: Session): Promise<void> {
  const before = session.state;
  const sent = myCut(before);
  await session.act("ready", sent);
  // The server also says yes to a seat that was dealt in without a cut, or has sent another.
  if (session.state.cut === sent.cut) cutAccepted(before);
}

/** A rematch is a new table with the same seats and tokens. Asking for it also ends a stand-in there. */
export async function rematch(session: Session): Promise<void> {
  await session.act("rematch", {});
  const table = session.state.rematch as string;
  if (session.token && !tokenFor(table)) holdSeat(table, session.token);
  if (!session.token) carrySeatRequest(session.state.table, table);
  go(`/t/${table}`);
}
