/** Keeps my belongings on the server, where all my devices find them. */
import { ask, type RequestError } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import { signedInToken, signUp } from "../../backend/signing-in";
import { onWrite } from "../../store/storage";
import { store } from "../../store/store";
import { belongings, mergeBelongings } from "./belongings";

/** Milliseconds for which changes are gathered. */
const DELAY = 1000;

export function syncBelongings(): void {
  let [queue, timer] = [Promise.resolve(), 0];
  const sync = () => {
    clearTimeout(timer);
    timer = 0;
    // Otherwise, the next change or the next visit tries again.
    queue = queue.then(exchange).catch((error: RequestError) => {
      if (error.code === "stale") sync();
    });
  };
  const { settings, namedRules, choice, padChoice, puzzles, positions } = store;
  // A bookmark changes at every step of a replay, so it and the like wait for the next exchange.
  const urgent = [settings, namedRules, choice, padChoice, puzzles, positions];
  onWrite((name) => {
    if (urgent.some((each) => each.name === name)) timer ||= window.setTimeout(sync, DELAY);
  });
  sync();
}

async function exchange(): Promise<void> {
  const isNobody = !(await signedInToken());
  if (isNobody && (me.access === "stranger" || !Object.keys(belongings()).length)) return;
  await signUp();
  const { text: there, version } = await ask("belongings", {});
  const synced = store.syncedBelongings.get();
  if (there && there !== synced?.text) {
    // A restored backup has lost my later changes, and has not undone them.
    const agreed = synced && synced.version < version ? parsed(synced.text) : {};
    mergeBelongings(parsed(there), agreed);
    store.syncedBelongings.set({ text: there, version });
  }
  const text = JSON.stringify(belongings());
  if (text === (there ?? "{}")) return;
  await ask("keep_belongings", { text, replaced: version });
  store.syncedBelongings.set({ text, version: version + 1 });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}
