import { untrack } from "svelte";
import { ask } from "../../backend/ask";
import type { Session } from "../../backend/session";
import { settings } from "../../store/settings.svelte";
import type { Turn } from "./turn.svelte";

/** For a learner: how often in 100 the next player would take each card of mine. */
export class Risks {
  known = $state.raw<Record<string, number>>({});

  constructor(session: Session, turn: Turn, guided: boolean) {
    const allowed = $derived(!guided && session.state.seats[session.state.seat ?? 0].hints);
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
          if (current) this.known = risks;
        },
        () => {},
      );
      return () => {
        current = false;
        this.known = {};
      };
    });
  }
}
