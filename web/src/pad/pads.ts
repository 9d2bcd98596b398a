/** This browser's pads, and the start of a new one. */
import { go } from "../app/router.svelte";
import { heldPads, holdSeat, recallSeats } from "../app/seats";
import { brief, fromBrief, type Terms } from "../choice/choice";
import { ask } from "../server/ask";
import type { Shapes } from "../server/types";
import { store } from "../store/store";

const AT_ONCE = 30;

/** Newest first. The standings need all of them. */
export async function myPads(): Promise<Shapes["Pads"]> {
  await recallSeats();
  const [held, found]: [string[], Shapes["Pads"]] = [heldPads(), { pads: [], damaged: [] }];
  while (held.length) {
    const { pads, damaged } = await ask("my_pads", { pads: held.splice(0, AT_ONCE) });
    found.pads.push(...pads);
    found.damaged.push(...damaged);
  }
  found.pads.sort((one, other) => other.started - one.started);
  return found;
}

export async function startPad(names: string[], terms: Terms): Promise<void> {
  const { pad, token } = await ask("create_pad", { names, ...terms });
  noteCompany(names, terms);
  holdSeat(pad, token);
  go(`/p/${pad}`);
}

export function noteCompany(names: string[], terms: Terms): void {
  store.padCompany.set({ names, terms: brief({ ...terms, name: "" }) });
}

export function lastCompany(): { names: string[]; terms: Terms } | null {
  try {
    const { names, terms: written } = store.padCompany.get() ?? { names: [], terms: null };
    const { name: _, ...terms } = fromBrief(written);
    return { names: names.map(String), terms };
  } catch {
    return null;
  }
}
