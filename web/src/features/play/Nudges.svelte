<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import { chime } from "../../ui/browser/alerts";
import Toast from "../../ui/Toast.svelte";
import { namesOf, t } from "../../words/i18n";

/** A nudge is heard by whoever is awaited. Before the first deal, no seat is there to show it. */
let { session }: { session: Session } = $props();
const { state } = $derived(session);
const from = $derived(state.seats.findIndex((_, seat) => session.reactions[seat] === "nudge"));
const nudged = $derived(from >= 0 && state.waiting_for.includes(state.seat ?? -1));

$effect(() => {
  if (nudged) untrack(() => chime("nudge"));
});
</script>

{#if from >= 0 && !state.view}
  <Toast text="{namesOf(state.seats, state.seat)[from]}: {t('reaction-nudge')}" />
{/if}
