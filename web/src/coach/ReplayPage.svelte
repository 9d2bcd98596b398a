<script lang="ts">
import { t } from "../app/i18n";
import Loading from "../app/Loading.svelte";
import Page from "../app/Page.svelte";
import { tokenFor } from "../app/seats";
import { ask } from "../server/ask";
import type { Shapes, Snapshot } from "../server/types";
import RecordLink from "../table/RecordLink.svelte";
import Replay from "./Replay.svelte";

let { table, deal }: { table: string; deal: number } = $props();
const path = $derived(`/ui/tables/${table}/deals/${deal}`);

async function mySeat(): Promise<number | null> {
  const token = tokenFor(table);
  return token ? (await ask<Snapshot>(`/ui/tables/${table}`, { token })).state.seat : null;
}

const load = () => Promise.all([ask<Shapes["Replay"]>(path), mySeat().catch(() => null)]);
</script>

<Page title={t("deal", { number: deal })}>
  <div class="field">
    <h1>{t("deal", { number: deal })}</h1>
    <a class="button" href="/t/{table}">{t("back-to-table")}</a>
  </div>
  <Loading {load}>
    {#snippet children([replay, mine])}
      <Replay {path} {replay} {mine} />
      <RecordLink {table} />
    {/snippet}
  </Loading>
</Page>
