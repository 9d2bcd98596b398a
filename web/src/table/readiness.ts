import { go } from "../app/router.svelte";
import { holdSeat, tokenFor } from "../app/seats";
import { cutAccepted, myCut } from "../fairness/witness";
import type { Session } from "../server/session";
import { carryWish } from "../server/wish.svelte";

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
  if (!session.token) carryWish(session.state.table, table);
  go(`/t/${table}`);
}
