<script lang="ts">
import { store } from "../../store/store";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { notificationWords } from "../../words/notifications";
import { push, turnOn } from "./push.svelte";

/** Shown to someone who now has to wait for others, perhaps for days. */
const attempt = new Attempt();
let declined = $state(store.declinedPush.get());

function decline() {
  declined = true;
  store.declinedPush.set(true);
}
</script>

{#if !declined && push.status !== "unknown" && push.status !== "on"}
  <div class="panel paper stack" data-push-offer={push.status}>
    <p>{notificationWords(push.status === "off" ? "offer" : push.status)}</p>
    <ErrorMessage error={attempt.error} />
    <div class="row">
      <button class="button grow" onclick={decline}>{notificationWords(push.status === "off" ? "no" : "understood")}</button>
      {#if push.status === "off"}
        <button class="button primary grow" aria-busy={attempt.busy} onclick={() => attempt.run(turnOn)}>{notificationWords("yes")}</button>
      {/if}
    </div>
  </div>
{/if}
