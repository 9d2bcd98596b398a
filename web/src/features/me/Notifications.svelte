<script lang="ts">
import { push, turnOff, turnOn } from "../../shared/notifications/push.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { notificationWords } from "../../words/notifications";

const attempt = new Attempt();
const hourOf = (hour: number) =>
  new Date(2000, 0, 1, hour).toLocaleTimeString(settings.language, { timeStyle: "short" });
</script>

{#if push.status !== "unknown"}
  <section class="panel stack" data-push={push.status}>
    <h2>{notificationWords("title")}</h2>
    <p class="soft" role="status">{notificationWords(push.status)}</p>
    {#if push.status === "on"}
      {#each ["quietFrom", "quietUntil"] as const as end}
        <label class="field">
          {notificationWords(end)}
          <select bind:value={settings[end]}>
            {#each { length: 24 }, hour}<option value={hour}>{hourOf(hour)}</option>{/each}
          </select>
        </label>
      {/each}
      <p class="soft">{notificationWords(settings.quietFrom === settings.quietUntil ? "never-quiet" : "quiet-explained")}</p>
      <button class="button" onclick={() => attempt.run(turnOff)}>{notificationWords("turn-off")}</button>
    {:else if push.status === "off"}
      <button class="button" aria-busy={attempt.busy} onclick={() => attempt.run(turnOn)}>{notificationWords("turn-on")}</button>
    {/if}
    <ErrorMessage error={attempt.error} />
  </section>
{/if}
