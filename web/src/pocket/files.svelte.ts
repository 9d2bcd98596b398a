/** Saving all games to a file, and restoring them. Either goes on if the player leaves the page. */

import type { Message, Shapes } from "../api/types";
import { holdSeats, listSeats } from "../backend/seats";
import { belongings, mergeBelongings } from "../shared/belongings/belongings";
import { Attempt } from "../ui/attempt.svelte";
import { download } from "../ui/dialogs/download";
import { AppError } from "../ui/errors";
import { pocketMessage } from "../words/pocket";
import { askToKeep } from "./installing.svelte";
import { answerOf } from "./service.svelte";

/** Thousands of deals. Anything larger is some other file, which might not fit in memory. */
const LARGEST_FILE = 64 * 2 ** 20;

/** As in `kalooki/pocket/games_file.py`. */
type Saved = { file: string; games: number; damaged: number };
type Restored = Omit<Saved, "file"> & {
  held: Shapes["HeldSeat"][];
  diverged: number;
  belongings: unknown;
};

export const transferring = new Attempt();

export const transfer = $state({
  /** How much of a restore is done, from 0 to 1. */
  progress: null as number | null,
  /** What came of the last save or restore, until the player closes it. */
  outcome: [] as Message[],
  restores: 0,
});

const allHeld = async () => [...(await listSeats("games")), ...(await listSeats("pads"))];

const ifAny = (phrase: "left-out" | "diverged", count: number): Message[] =>
  count ? [pocketMessage(phrase, { count })] : [];

export const saveGames = (): Promise<void> =>
  transferring.run(async () => {
    transfer.outcome = [];
    const [held, own] = [await allHeld(), belongings()];
    const { file, games, damaged } = await answerOf<Saved>("save_games", { held, belongings: own });
    if (!games && !Object.keys(own).length) throw new AppError(pocketMessage("no-games"));
    const name = `kalooki-games-${new Date().toISOString().slice(0, 10)}.json`;
    const delivery = await download(name, file, "application/json");
    transfer.outcome = [pocketMessage(delivery, { count: games }), ...ifAny("left-out", damaged)];
  });

export const restoreGames = (file: File): Promise<void> =>
  transferring.run(async () => {
    transfer.outcome = [];
    if (file.size > LARGEST_FILE) throw new AppError(pocketMessage("file-foreign"));
    askToKeep();
    transfer.progress = 0;
    try {
      const restored = await answerOf<Restored>(
        "restore_games",
        { file: await file.text(), held: await allHeld() },
        (progress) => (transfer.progress = progress as number),
      );
      mergeBelongings(restored.belongings);
      await holdSeats(restored.held);
      transfer.restores += 1;
      transfer.outcome = [
        pocketMessage("restored", { count: restored.games }),
        ...(restored.belongings ? [pocketMessage("belongings-restored")] : []),
        ...ifAny("diverged", restored.diverged),
        ...ifAny("left-out", restored.damaged),
      ];
    } finally {
      transfer.progress = null;
    }
  });
