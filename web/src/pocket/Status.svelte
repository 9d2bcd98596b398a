<script lang="ts">
import { sentence } from "../app/i18n";
import Toast from "../app/Toast.svelte";
import { offline } from "./offline.svelte";
import { service } from "./service.svelte";
import { pocketMessage, pocketWords } from "./words";

/** A trouble that was closed stays so while it lasts, though the computer goes on trying. */
let dismissed = $state<string | null>(null);
$effect(() => {
  if (!service.storage) dismissed = null;
  document.documentElement.dataset.pocket = service.ready ? "ready" : "starting";
});
</script>

{#if service.failure}
  <Toast text={pocketWords("stopped")} data-stopped>
    <p class="soft">{service.failure}</p>
    <button class="button" onclick={() => location.reload()}>{pocketWords("start-again")}</button>
  </Toast>
{:else if service.storage && service.storage !== dismissed}
  <Toast text={sentence(pocketMessage(service.storage))} onclose={() => (dismissed = service.storage)} data-storage />
{/if}
{#if !service.ready && !service.failure}
  <label>
    {#if offline.progress === null}
      <!-- An endless bar would take the processor that Python needs. -->
      {pocketWords(offline.updated ? "starting-updated" : "starting")}…
    {:else}
      {pocketWords("downloading")}<progress value={offline.progress}></progress>
    {/if}
  </label>
{/if}

<style>
  label {
    position: fixed;
    inset: auto 0 0;
    z-index: 10;
    display: flex;
    gap: 0.75rem;
    align-items: center;
    padding: 0.4rem 0.9rem calc(0.4rem + env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--panel);
    font-size: 0.85rem;
    pointer-events: none;
  }

  progress {
    flex: 1;
    min-width: 4rem;
    accent-color: var(--main);
  }
</style>
