/** Brings older storage up to date when the page starts. Storage with no version is at 0. */
import { isRecord, StoredValue } from "./storage";
import type { Store } from "./store";

const STEPS = [fromFirstRelease, fromSeatRequests];
const version = new StoredValue("version", Number.isInteger, 0);

export function migrate(store: Store): void {
  const from = version.get();
  if (from >= STEPS.length) return;
  for (const step of STEPS.slice(from)) step(store);
  version.set(STEPS.length);
}

function fromFirstRelease(store: Store): void {
  // It stored only the order of a hand, under "table/deal".
  const orders = new StoredValue<Record<string, unknown>>("orders", isRecord, {});
  const sort = store.settings.get().sort ?? "suit";
  for (const [key, order] of Object.entries(orders.get())) {
    const [table, deal] = [key.split("/")[0], Number(key.split("/")[1])];
    if (Array.isArray(order) && deal > (store.hands.get(table)?.deal ?? -1))
      store.hands.set(table, { deal, move: -1, held: order, left: order, order, sort });
  }
  orders.set(null);

  // Its drafts did not say what an opening lacks. That could only be points, in those days.
  const turns = store.turns.all();
  for (const turn of Object.values(turns))
    for (const draft of Array.isArray(turn?.drafts) ? turn.drafts : [])
      if (isRecord(draft) && draft.lacks === undefined)
        draft.lacks = draft.opened ? null : { key: "rules.lacks.some-points", values: {} };
  if (Object.keys(turns).length) store.turns.replace(turns);
}

/** A seat used to be asked for with a new token, and the table may have said yes meanwhile. */
function fromSeatRequests(store: Store): void {
  const asked = new StoredValue<Record<string, unknown>>("wishes", isRecord, {});
  const seats = store.seats.get();
  for (const [table, request] of Object.entries(asked.get()))
    if (isRecord(request) && !seats.some((seat) => seat?.table === table))
      store.seats.update((all) => [...all, { table, token: String(request.token) }]);
  asked.set(null);
}
