<script lang="ts">
import { FACTS } from "../../api/facts";
import { ask } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { holdSeat } from "../../backend/seats";
import { refreshWaiting } from "../../backend/waiting.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import MyGames from "./MyGames.svelte";

const opening = new Attempt();
let picker: HTMLInputElement;
void refreshWaiting();

/** One byte more than a record may hold is enough for the service to say that it is too large. */
async function inBase64(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, FACTS.largest_record + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function openRecord() {
  const file = picker.files?.[0];
  if (!file) return;
  await opening.run(async () => {
    const { table } = await ask("import_record", { file: await inBase64(file) }, 60);
    holdSeat(table, "");
    go(`/t/${table}/deals/1`);
  });
  // So that choosing the same file again, once it is mended, counts as a change.
  if (opening.error) picker.value = "";
}
</script>

<Page title={t("my-games")}>
  <h1>{t("my-games")}</h1>
  {#key backend.device?.restores()}<MyGames />{/key}
  <input bind:this={picker} type="file" hidden onchange={openRecord} />
  <button class="button" onclick={() => picker.click()}>{t("open-record")}</button>
  <ErrorMessage error={opening.error} />
  {#if backend.device}<backend.device.SaveAndRestore />{/if}
</Page>
