<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import { refreshWaiting, waiting } from "../../backend/waiting.svelte";
import { guardTaps } from "../../ui/browser/taps";
import { t } from "../../words/i18n";
import Offer from "../notifications/Offer.svelte";

/** At a slow table, once my turn is made: the way to the next game that waits for me. */
let { session }: { session: Session } = $props();
const others = $derived(waiting.turns.filter((table) => table !== session.state.table));
void untrack(refreshWaiting);

/** These take the place of Discard, which a slow hand may tap twice. */
const SLOW_DOUBLE_TAP = 900;
</script>

{#key others[0]}
  <div {@attach (buttons) => guardTaps(buttons, SLOW_DOUBLE_TAP)}>
    <Offer compact />
    <a class={["button grow", { primary: others.length }]} href={others.length ? `/t/${others[0]}` : "/"} data-action="next-game">
      {others.length ? t("next-game", { count: others.length }) : t("home")}
    </a>
  </div>
{/key}

<style>
  div {
    display: flex;
    flex: 1 1 12rem;
    gap: inherit;
    min-width: 0;
  }

  div > :global(.button) {
    padding: 0 0.3rem;
  }
</style>
