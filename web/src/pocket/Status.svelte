<script lang="ts">
import { route } from "../ui/browser/router.svelte";
import Toast from "../ui/Toast.svelte";
import { say, sentence, t } from "../words/i18n";
import { pocketMessage, pocketWords } from "../words/pocket";
import { transfer, transferring } from "./files.svelte";
import { offline } from "./offline.svelte";
import { service } from "./service.svelte";

/** A dismissed storage error stays hidden until it clears, though each retry reports it again. */
let dismissed = $state<string | null>(null);
$effect(() => {
  if (!service.storage) dismissed = null;
  document.documentElement.dataset.pocket = service.ready ? "ready" : "starting";
});
// Clear the result of a save or restore on navigation, or its toast would cover the cards.
$effect(() => {
  void route.visits;
  transfer.outcome = [];
  transferring.clear();
});
const starting = $derived(!service.ready && !service.error);
const awaited = $derived(starting && service.awaitedOn === route.visits);
</script>

{#snippet reload(label: string)}
  <button class="button" onclick={() => location.reload()}>{label}</button>
{/snippet}

{#if service.error}
  <Toast text={pocketWords("stopped")} data-stopped>
    <p class="soft">{service.error}</p>
    {@render reload(pocketWords("start-again"))}
  </Toast>
{:else if service.storage && service.storage !== dismissed}
  <Toast text={sentence(pocketMessage(service.storage))} onclose={() => (dismissed = service.storage)} data-storage>
    {#if service.storage === "storage-lost"}{@render reload(pocketWords("reload"))}{/if}
  </Toast>
{:else if transferring.error}
  <Toast text={transferring.error.text} onclose={() => transferring.clear()} />
{:else if transfer.outcome.length}
  <Toast text={transfer.outcome.map(say).join(" ")} data-transfer>
    <button class="button" onclick={() => (transfer.outcome = [])}>{t("close")}</button>
  </Toast>
{:else if awaited}
  <Toast text={pocketWords(offline.progress === null ? "starts-in-a-moment" : "starts-after-download")} data-awaited />
{/if}
{#if starting}
  <label>
    {#if offline.progress === null}
      <!-- An endless bar would take the processor that Python needs. -->
      {pocketWords(offline.updated ? "starting-updated" : "starting")}…
    {:else}
      {pocketWords("downloading")}<progress value={offline.progress}></progress>
    {/if}
  </label>
{:else if transfer.progress !== null}
  <label data-transfer>{pocketWords("restoring")}<progress value={transfer.progress}></progress></label>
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
