import { untrack } from "svelte";
import { settings } from "../app/settings.svelte";
import { ask } from "../server/ask";
import type { Controls } from "./controls.svelte";

/** For a learner: how often in 100 the next player would take each card of mine. */
export class Risks {
  #known = $state.raw<Record<string, number>>({});

  constructor({ session, turn, guide }: Controls) {
    const allowed = $derived(!guide && session.state.seats[session.state.seat ?? 0].hints);
    const wanted = $derived(settings.markRisks && allowed && turn.started);
    // A new move asks again, and so does a server that has come back.
    const moment = $derived(wanted && session.online && `move ${session.state.next_move}`);
    $effect(() => {
      if (!moment) return;
      const asker = untrack(() => ({ table: session.state.table, token: session.token ?? "" }));
      let current = true;
      // The marks are an extra: without an answer the hand goes unmarked, and play goes on.
      ask("risks", asker, 120).then(
        (risks) => {
          if (current) this.#known = risks;
        },
        () => {},
      );
      return () => {
        current = false;
        this.#known = {};
      };
    });
  }

  of(card: string): number | undefined {
    return this.#known[card];
  }
}
