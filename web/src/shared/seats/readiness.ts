import { ask } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { cutAccepted, myCut } from "../../backend/fairness/observing";
import { holdSeat, MINE } from "../../backend/seats";
import type { Session } from "../../backend/session";
import { settings } from "../../store/settings.svelte";
import { go } from "../../ui/browser/router.svelte";

/** With `deal_now`, the host also stops waiting for more people. */
export async function beReady(
  session: Session,
  request: "ready" | "deal_now" = "ready",
): Promise<void> {
  const before = session.state;
  const sent = myCut(before);
  await session.act(request, sent);
  // The server also says yes to a seat that was dealt in without a cut, or has sent another.
  const { cut, next_cut, version } = session.state;
  if ([cut, next_cut].includes(sent.cut)) cutAccepted(before, version);
}

/** Goes to the rematch, and makes it if need be. Someone who `joins` also sits down there. */
export async function rematch(session: Session, joins = true): Promise<void> {
  const { token, state } = session;
  const isNew = joins && (state.seat === null || state.seats[state.seat].left);
  if (isNew) await backend.people?.signUp();
  await session.act("rematch", {});
  const table = session.state.rematch as string;
  if (token && token !== MINE && !isNew) holdSeat(table, token);
  // If that fails, the rematch's own page says why.
  if (isNew && settings.name) await ask("sit_down", { table, new: false }).catch(() => {});
  go(`/t/${table}`);
}
