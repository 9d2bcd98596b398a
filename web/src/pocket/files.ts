/** Files that the app hands to the player, or takes from them. */
import { download } from "../app/download";
import { allHeld, holdSeat, recallSeats } from "../app/seats";
import { Trouble } from "../app/trouble";
import { Refused } from "../server/ask";
import type { Refusal, Shapes } from "../server/types";
import { askWorker } from "./service.svelte";
import { pocketMessage } from "./words";

/** Thousands of deals. Anything larger is some other file, which might not fit in memory. */
const LARGEST_FILE = 64 * 2 ** 20;

export type Tally = { games: number; damaged: number };

async function ask<Answer>(request: string, question: object): Promise<Answer> {
  const { ok, answer } = await askWorker(request, question);
  if (!ok) throw new Refused(answer as Refusal);
  return answer as Answer;
}

export async function saveRecord(table: string): Promise<void> {
  const record = await ask<string>("download_record", { table });
  download(`kalooki-${table.slice(0, 6)}.txt`, record, "text/plain;charset=utf-8");
}

export async function saveGames(): Promise<Tally> {
  await recallSeats();
  const { file, ...tally } = await ask<Tally & { file: string }>("save_games", {
    held: allHeld(),
  });
  if (!tally.games) throw new Trouble(pocketMessage("no-games"));
  download(`kalooki-games-${new Date().toISOString().slice(0, 10)}.json`, file, "application/json");
  return tally;
}

export async function restoreGames(file: File): Promise<Tally> {
  if (file.size > LARGEST_FILE) throw new Trouble(pocketMessage("file-foreign"));
  type Restored = { held: Shapes["HeldSeat"][]; damaged: number };
  const { held, damaged } = await ask<Restored>("restore_games", { file: await file.text() });
  for (const { table, token } of held.reverse()) holdSeat(table, token);
  return { games: held.length, damaged };
}
