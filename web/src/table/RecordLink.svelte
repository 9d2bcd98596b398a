<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import { isIosApp } from "../platform/browser";
import { download } from "../platform/download";
import { offline, Refused } from "../server/ask";
import { home } from "../server/home";

let { table }: { table: string } = $props();
const { device } = home;
const saving = new Attempt();
const address = $derived(`/api/tables/${table}/record`);

async function fromServer(): Promise<string> {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response.text();
  const refusal = await response?.json().catch(() => null);
  throw refusal?.message ? new Refused({ ...refusal, words: refusal.message }) : offline();
}

const save = () =>
  saving.run(async () => {
    const record = await (device ? device.record(table) : fromServer());
    await download(`kalooki-${table.slice(0, 6)}.txt`, record, "text/plain");
  });
</script>

<!-- A download link would save nothing in an installed app on an iPhone. -->
{#if device || isIosApp()}
  <button class="button" data-action="record" aria-busy={saving.busy} onclick={save}>{t("download-record")}</button>
  <Failure trouble={saving.trouble} />
{:else}
  <a class="button" data-action="record" href={address} download>{t("download-record")}</a>
{/if}
