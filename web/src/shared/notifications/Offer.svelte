<script lang="ts">
import { store } from "../../store/store";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { notificationWords } from "../../words/notifications";
import { push, turnOn } from "./push.svelte";

/** For someone who now has to wait for others. Where room is short, it is one `compact` button. */
let { compact = false }: { compact?: boolean } = $props();
const attempt = new Attempt();
let declined = $state(store.declinedPush.get());
let asking = $state(false);

function decline() {
  declined = true;
  store.declinedPush.set(true);
}
</script>

{#snippet question(text: string)}
  <div class="stack" data-push-offer={push.status}>
    <p>{text}</p>
    <ErrorMessage error={attempt.error} />
    <div class="row">
      <button class="button grow" onclick={decline}>{notificationWords(push.status === "off" ? "no" : "understood")}</button>
      {#if push.status === "off"}
        <button class="button primary grow" aria-busy={attempt.busy} onclick={() => attempt.run(turnOn)}>{notificationWords("yes")}</button>
      {/if}
    </div>
  </div>
{/snippet}

{#if !declined && push.status !== "unknown" && push.status !== "on"}
  {const text = $derived(notificationWords(push.status === "off" ? "offer" : push.status))}
  {#if compact}
    <button class="button grow" data-action="tell-me" onclick={() => (asking = true)}>{notificationWords("tell-me")}</button>
    {#if asking}<Dialog title={notificationWords("title")} onclose={() => (asking = false)}>{@render question(text)}</Dialog>{/if}
  {:else}
    <div class="panel">{@render question(text)}</div>
  {/if}
{/if}
