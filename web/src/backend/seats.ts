/** The seats that this browser holds. Safari clears storage, so the server remembers them too. */
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Shapes } from "../api/types";
import { store } from "../store/store";
import { hrefOf, pathOf, placeOf } from "../ui/browser/address";
import { isPad } from "../ui/browser/invitation";
import { ask } from "./ask";

type HeldSeat = Shapes["HeldSeat"];

const AT_ONCE = 100;

export const allHeld = (): HeldSeat[] => store.seats.get();

export const heldSeats = (): HeldSeat[] => allHeld().filter(({ table }) => !isPad(table));

export const heldPads = (): string[] =>
  allHeld()
    .map(({ table }) => table)
    .filter(isPad);

const others = (table: string) => allHeld().filter((seat) => seat.table !== table);
const forgotten = () => store.forgottenSeats.get();

export const tokenFor = (table: string): string | null =>
  allHeld().find((seat) => seat.table === table)?.token || null;

export const newToken = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(24)));

export const holdSeat = (table: string, token: string): void => void holdSeats([{ table, token }]);

/** Puts them first, in this order. */
export function holdSeats(seats: HeldSeat[]): Promise<unknown> {
  const tables = new Set(seats.map(({ table }) => table));
  store.seats.set([...seats, ...allHeld().filter(({ table }) => !tables.has(table))]);
  store.forgottenSeats.set(forgotten().filter((table) => !tables.has(table)));
  store.unsentSeats.update((unsent) => [...new Set([...unsent, ...tables])]);
  return syncSeats(seats);
}

export function forgetSeat(table: string): void {
  store.seats.set(others(table));
  store.forgottenSeats.set([...forgotten(), table]);
  void syncSeats();
}

let recalling: Promise<unknown> = Promise.resolve();

/** Syncs the held seats between the backend and localStorage. On failure, the next call retries. */
export function syncSeats(hold: HeldSeat[] = []): Promise<unknown> {
  recalling = recalling.then(() => exchange(hold)).catch(() => {});
  return recalling;
}

async function exchange(hold: HeldSeat[]): Promise<void> {
  const forget = forgotten().slice(0, AT_ONCE);
  const remote = await ask("held_seats", { hold, forget });
  const here = new Set([...allHeld().map(({ table }) => table), ...forgotten()]);
  const there = new Map(remote.map(({ table, token }) => [table, token]));
  const isThere = ({ table, token }: HeldSeat) => there.get(table) === token;
  const waiting = new Set(store.unsentSeats.get());
  // This browser may have got a newer token while the server was on another port.
  const mine = allHeld().map(({ table, token }) => ({
    table,
    token: waiting.has(table) ? token : there.get(table) || token,
  }));
  store.seats.set([...mine, ...remote.filter(({ table }) => !here.has(table))]);
  const lacking = mine.filter((seat) => !isThere(seat));
  store.unsentSeats.set(lacking.map(({ table }) => table).filter((table) => waiting.has(table)));
  store.forgottenSeats.set(forgotten().filter((table) => !forget.includes(table)));
  if (lacking.length) await ask("held_seats", { hold: lacking.slice(0, AT_ONCE), forget: [] });
}

/** Takes a private link's token out of the address bar, before anyone can copy it from there. */
export function takeTokenFromAddress(): string | null {
  const token = new URLSearchParams(placeOf(location).split("#")[1]).get("token");
  if (token) history.replaceState(null, "", hrefOf(pathOf(location)));
  return token?.replace(/[^\w-]/g, "") || null;
}
