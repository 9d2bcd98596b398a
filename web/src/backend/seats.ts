/** My seats and pads. The backend keeps the list, and the page only what it has still to be told. */
import { SvelteMap } from "svelte/reactivity";
import { FACTS } from "../api/facts";
import type { Question, Shapes } from "../api/types";
import { store } from "../store/store";
import { hrefOf, pathOf, placeOf } from "../ui/browser/address";
import { isPad } from "../ui/browser/invitation";
import { ask } from "./ask";
import { backend } from "./backend";

type HeldSeat = Shapes["HeldSeat"];
/** The pocket app's list is short and near, so it gives all of it whatever is asked. */
export type Listed = Question<"my_seats">["which"];

/** On a server, this stands for the token of any seat that is my person's. */
export const MINE = FACTS.mine;
const AT_ONCE = 25;

/** What the backend has listed so far. A record, or a pad that I only follow, has an empty token. */
const listed = new SvelteMap<string, string>();
/** The tables that it does not have. Their tokens are kept, and offered again at the next visit. */
const unknown = new Set<string>();

const isSeat = (seat: HeldSeat) =>
  typeof seat?.table === "string" && typeof seat.token === "string";
const unsent = () => store.seats.get().filter((seat) => isSeat(seat) && !unknown.has(seat.table));

export const tokenFor = (table: string): string | null =>
  unsent().find((seat) => seat.table === table)?.token || listed.get(table) || null;

export const isListed = (table?: string): boolean => (table ? listed.has(table) : listed.size > 0);

export const holdSeat = (table: string, token: string): void =>
  void holdSeats([{ table, token }]).catch(() => {});

/** Puts them first, in this order. If it fails, the next request for the list tries again. */
export function holdSeats(seats: HeldSeat[]): Promise<unknown> {
  const tables = new Set(seats.map(({ table }) => table));
  for (const table of tables) unknown.delete(table);
  store.seats.update((all) => [...seats, ...all.filter((seat) => !tables.has(seat?.table))]);
  store.forgottenSeats.update((all) => all.filter((table) => !tables.has(table)));
  return listSeats("none");
}

/** For a token that no longer opens anything. */
export function dropToken(table: string): void {
  store.seats.update((all) => all.filter((seat) => seat?.table !== table));
  listed.delete(table);
}

export function forgetSeat(table: string): void {
  dropToken(table);
  store.forgottenSeats.update((all) => [...all, table]);
  listSeats("none").catch(() => {});
}

let queue: Promise<unknown> = Promise.resolve();

/** Tables, or else pads, in the order for the home page. */
export async function listSeats(which: Listed): Promise<HeldSeat[]> {
  const seats = queue.then(() => exchange(which));
  queue = seats.catch(() => {});
  return (await seats).filter(({ table }) => isPad(table) === (which === "pads"));
}

/** The token of a table, which the pocket app must look up. A server knows my seat without one. */
export async function findToken(table: string): Promise<string | null> {
  if (!tokenFor(table) && (isPad(table) || !backend.people))
    await listSeats("pads").catch(() => {});
  return tokenFor(table);
}

async function exchange(which: Listed): Promise<HeldSeat[]> {
  // Someone whom a private server does not let in goes on with the tokens that this browser has.
  if (unsent().length)
    await backend.people?.signUp().catch((error) => {
      if (error.code !== "private") throw error;
    });
  if ((await backend.people?.token()) === null) return [];
  // The oldest go first, so that the newest ends up at the top.
  const [hold, forget] = [unsent().slice(-AT_ONCE), store.forgottenSeats.get().slice(0, AT_ONCE)];
  const more = unsent().length > AT_ONCE;
  if (which === "none" && !hold.length && !forget.length) return [];
  const answer = await ask("my_seats", { hold, forget, which: more ? "none" : which }, 30);
  for (const table of answer.unknown) unknown.add(table);
  const taken = hold.filter(({ table }) => !unknown.has(table));
  const isTaken = (seat: HeldSeat) =>
    taken.some(({ table, token }) => table === seat?.table && token === seat.token);
  if (taken.length) store.seats.update((all) => all.filter((seat) => !isTaken(seat)));
  if (forget.length)
    store.forgottenSeats.update((all) => all.filter((table) => !forget.includes(table)));
  const forgotten = new Set(store.forgottenSeats.get());
  const seats = answer.seats.filter(({ table }) => !forgotten.has(table));
  for (const { table, token } of [...taken, ...seats])
    if (!forgotten.has(table)) listed.set(table, token);
  return more ? exchange(which) : seats;
}

/** Takes a private link's token out of the address bar, before anyone can copy it from there. */
export function takeTokenFromAddress(): string | null {
  const token = new URLSearchParams(placeOf(location).split("#")[1]).get("token");
  if (token) history.replaceState(null, "", hrefOf(pathOf(location)));
  return token?.replace(/[^\w-]/g, "") || null;
}
