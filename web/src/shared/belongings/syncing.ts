/** Keeps a copy of my belongings on the server, where this browser's cookie finds it again. */
import { ask } from "../../backend/ask";
import { syncSeats } from "../../backend/seats";
import { onWrite } from "../../store/storage";
import { store } from "../../store/store";
import { belongings, mergeBelongings } from "./belongings";

/** Milliseconds for which changes are gathered. */
const DELAY = 1000;

export function syncBelongings(): void {
  // Asking for the seats sets the cookie.
  let [queue, timer] = [syncSeats(), 0];
  const sync = () => {
    clearTimeout(timer);
    timer = 0;
    // If it fails, the next change or the next visit tries again.
    queue = queue.then(exchange).catch(() => {});
  };
  const { settings, namedRules, choice, padChoice, lastPadPlayers, puzzles, positions } = store;
  // A bookmark changes at every step of a replay, so it and the like wait for the next exchange.
  const urgent = [settings, namedRules, choice, padChoice, lastPadPlayers, puzzles, positions];
  onWrite((name) => {
    if (urgent.some((each) => each.name === name)) timer ||= window.setTimeout(sync, DELAY);
  });
  sync();
}

async function exchange(): Promise<void> {
  const { text: there } = await ask("held_seats/belongings", {});
  // Merging my own last copy would bring back what I have removed since.
  if (there && there !== store.syncedBelongings.get()) {
    mergeBelongings(parsed(there), parsed(store.syncedBelongings.get()));
    store.syncedBelongings.set(there);
  }
  const text = JSON.stringify(belongings());
  if (text === (there ?? "{}")) return;
  await ask("held_seats/keep_belongings", { text });
  store.syncedBelongings.set(text);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}
