<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import { home } from "../server/home";

let { table }: { table: string } = $props();
const { device } = home;
const saving = new Attempt();
</script>

{#if device}
  <button class="button" data-action="record" onclick={() => saving.run(() => device.saveRecord(table))}>
    {t("download-record")}
  </button>
  <Failure trouble={saving.trouble} />
{:else}
  <a class="button" data-action="record" href="/api/tables/{table}/record" download>{t("download-record")}</a>
{/if}
