import { load, save } from "./storage";

/** The seats that this browser holds, newest first. A token is the only key to one. */
export type HeldSeat = { table: string; token: string };

export const heldSeats = (): HeldSeat[] => load<HeldSeat[]>("seats", []);

export const tokenFor = (table: string): string | null =>
  heldSeats().find((seat) => seat.table === table)?.token ?? null;

export function forgetSeat(table: string): void {
  save(
    "seats",
    heldSeats().filter((seat) => seat.table !== table),
  );
}

export function holdSeat(table: string, token: string): void {
  forgetSeat(table);
  save("seats", [{ table, token }, ...heldSeats()]);
}

/** Takes a private link's token out of the address bar, before anyone can copy it from there. */
export function takeTokenFromAddress(): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) history.replaceState(null, "", location.pathname);
  return token?.replace(/[^\w-]/g, "") || null;
}
