/** What waits for me on a server: for the home page, the way to the next game, and the badge. */
import type { Shapes } from "../api/types";
import { ask } from "./ask";
import { backend } from "./backend";

export const waiting = $state<Shapes["Waiting"]>({ turns: [], unread: [] });

/** If the server is away, what was known stays. */
export async function refreshWaiting(): Promise<void> {
  try {
    if (!(await backend.people?.token())) return;
    Object.assign(waiting, await ask("waiting_for_me", {}));
    await navigator.setAppBadge?.(waiting.turns.length);
  } catch {}
}
