import { ask } from "../../backend/ask";
import { findToken, MINE } from "../../backend/seats";
import { startTable } from "../../backend/starting";
import type { PastDeal } from "../../shared/history/links";
import { settings } from "../../store/settings.svelte";

/** The seat that is mine at a table. Those who shared a device have none of their own. */
export async function mySeat(table: string): Promise<number | null> {
  const token = (await findToken(table)) ?? MINE;
  const mine = await ask("my_games", { held: [{ table, token }] }).catch(() => null);
  const game = mine?.games[0];
  return game && !game.one_device ? game.seat : null;
}

/** Takes a seat in a deal again, after so many of its turns, and `then` one of my own. */
export const practise = (of: PastDeal, seat: number, turns: number, then = ""): Promise<void> =>
  startTable("practise", { ...of, seat, turns, then, level: settings.level });
