<script lang="ts">
import type { Snippet } from "svelte";
import type { LiveLog } from "../../backend/live-log.svelte";
import Toast from "../../ui/Toast.svelte";
import { t } from "../../words/i18n";
import NewAddress from "./NewAddress.svelte";
import { tunnelIn } from "./tunnel.svelte";

/** Reconnects when the phone wakes, and shows when it is offline, instead of `children`. */
let { session, children }: { session: LiveLog<unknown>; children?: Snippet } = $props();
let cutOff = $state(false);

$effect(() => {
  cutOff = false;
  if (session.online || session.gone) return;
  const timer = setTimeout(() => (cutOff = true), 1200);
  return () => clearTimeout(timer);
});
</script>

<svelte:window ononline={() => session.wake()} onoffline={() => session.doubt()} onpageshow={() => session.wake()} />
<svelte:document onvisibilitychange={() => session.wake()} />

{#if cutOff && tunnelIn(location.host)}
  <NewAddress />
{:else if cutOff}
  <Toast text={t("reconnecting")} data-offline />
{:else}
  {@render children?.()}
{/if}
