/** This browser's pads, and the start of a new one. */

import type { Shapes } from "../../../api/types";
import { ask } from "../../../backend/ask";
import { backend } from "../../../backend/backend";
import { holdSeat, listSeats, MINE } from "../../../backend/seats";
import { isStillWanted } from "../../../backend/starting";
import type { Terms } from "../../../shared/rules/choice";
import { go } from "../../../ui/browser/router.svelte";
import type { PadCopy } from "./standings";

export type MyPad = Shapes["ListedPad"] & { copy?: PadCopy };
export type PadList = { pads: MyPad[]; damaged: string[] };

const AT_ONCE = 30;

/** Newest first. The standings need all of them. */
export async function myPads(most = Infinity): Promise<PadList> {
  const seats = (await listSeats("pads")).slice(0, most);
  const [held, found]: [string[], PadList] = [
    seats.map(({ table }) => table),
    { pads: [], damaged: [] },
  ];
  while (held.length) {
    const { pads, damaged } = await ask("my_pads", { pads: held.splice(0, AT_ONCE) });
    found.pads.push(...pads);
    found.damaged.push(...damaged);
  }
  found.pads.sort((one, other) => other.started - one.started || other.number - one.number);
  if (backend.device) await noteCopies(found.pads, seats);
  return found;
}

/** Marks pads with the same token and rematch number as copies, which only restoring makes. */
async function noteCopies(pads: MyPad[], seats: Shapes["HeldSeat"][]): Promise<void> {
  const tokens = new Map(seats.map(({ table, token }) => [table, token]));
  const origin = ({ pad, number }: MyPad) => `${tokens.get(pad)} ${number}`;
  for (const pad of pads) {
    const token = tokens.get(pad.pad);
    if (!token || !pads.some((other) => other !== pad && origin(other) === origin(pad))) continue;
    const { totals } = (await ask("show_pad", { pad: pad.pad, token })).state;
    const deals = totals
      .slice(1)
      .map((after, n) => after.map((sum, seat) => (sum ?? NaN) - (totals[n][seat] ?? NaN) || 0));
    pad.copy = { token: origin(pad), deals };
  }
}

export async function startPad(
  players: { key: string; name: string }[],
  terms: Terms,
  club?: string,
): Promise<void> {
  if (!(await isStillWanted())) return;
  await backend.people?.signUp();
  const [names, keys] = [players.map(({ name }) => name), players.map(({ key }) => key)];
  const { pad, token } = await ask("start_pad", { names, players: keys, ...terms, club });
  holdSeat(pad, backend.people ? MINE : token);
  go(`/p/${pad}`);
}
