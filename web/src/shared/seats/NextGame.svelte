<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import { refreshWaiting, waiting } from "../../backend/waiting.svelte";
import { guardTaps } from "../../ui/browser/taps";
import { t } from "../../words/i18n";

/** At a slow table, once my turn is made: the way to the next game that waits for me. */
let { session }: { session: Session } = $props();
const others = $derived(waiting.turns.filter((table) => table !== session.state.table));
void untrack(refreshWaiting);
</script>

{#key others[0]}
  <a class={["button grow", { primary: others.length }]} href={others.length ? `/t/${others[0]}` : "/"} data-action="next-game" {@attach (link) => guardTaps(link)}>
    {others.length ? t("next-game", { count: others.length }) : t("home")}
  </a>
{/key}
