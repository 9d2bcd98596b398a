<script lang="ts">
import { t } from "../app/i18n";
import Loading from "../app/Loading.svelte";
import Page from "../app/Page.svelte";
import { recallSeats, tokenFor } from "../app/seats";
import { ask } from "../server/ask";
import RecordLink from "../table/RecordLink.svelte";
import Replay from "./Replay.svelte";

let { table, deal }: { table: string; deal: number } = $props();

async function mySeat(): Promise<number | null> {
  if (!tokenFor(table)) await recallSeats();
  const token = tokenFor(table);
  const game = token && (await ask("my_games", { held: [{ table, token }] })).games[0];
  return game && !game.one_device ? game.seat : null;
}

const load = () => Promise.all([ask("replay", { table, deal }), mySeat().catch(() => null)]);
</script>

<Page title={t("deal", { number: deal })}>
  <div class="field">
    <h1>{t("deal", { number: deal })}</h1>
    <a class="button" href="/t/{table}">{t("back-to-table")}</a>
  </div>
  <Loading {load}>
    {#snippet children([replay, mine])}
      <Replay {table} {deal} {replay} {mine} />
      <RecordLink {table} />
    {/snippet}
  </Loading>
</Page>
