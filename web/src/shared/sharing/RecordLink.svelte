<script lang="ts">
import { offline, RequestError } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { Attempt } from "../../ui/attempt.svelte";
import { download } from "../../ui/dialogs/download";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";

let { table }: { table: string } = $props();
const { device } = backend;
const saving = new Attempt();

async function fromServer(): Promise<string> {
  const headers = { Authorization: `Bearer ${await backend.people?.token()}` };
  const response = await fetch(`/api/tables/${table}/record`, { headers }).catch(() => null);
  if (response?.ok) return response.text();
  const body = await response?.json().catch(() => null);
  throw body?.message ? new RequestError({ ...body, words: body.message }) : offline();
}

const save = () =>
  saving.run(async () => {
    const record = await (device ? device.record(table) : fromServer());
    await download(`kalooki-${table.slice(0, 6)}.txt`, record, "text/plain");
  });
</script>

<button class="button" data-action="record" aria-busy={saving.busy} onclick={save}>{t("download-record")}</button>
<ErrorMessage error={saving.error} />
