<script lang="ts">
import { untrack } from "svelte";
import { askWithRetry } from "../../backend/ask";
import { syncSeats, takeTokenFromAddress, tokenFor } from "../../backend/seats";
import { guardTaps } from "../../ui/browser/taps";
import Page from "../../ui/Page.svelte";
import { t } from "../../words/i18n";
import Table from "./Table.svelte";

/** Settles which seat this browser comes to: the one that it holds, or the one in the link. */
let { table }: { table: string } = $props();
const offered = takeTokenFromAddress();
let chosen = $state<{ token: string | null }>();
let rivals = $state<{ own: string; other: string }>();

async function choose() {
  if (!tokenFor(table)) await syncSeats();
  const own = tokenFor(table);
  if (!own || !offered || own === offered) return { token: offered ?? own };
  const held = [own, offered].map((token) => ({ table, token }));
  const { games } = await askWithRetry("my_games", { held });
  // If only one of them still opens a seat, the table falls back on it.
  if (games.length < 2) return { token: offered };
  const [mine, theirs] = games.map(({ seats, seat }) => seats[seat ?? 0].name ?? "");
  rivals = { own: mine, other: theirs };
}

function decide(token: string | null) {
  chosen = { token };
  guardTaps();
}

void untrack(choose).then(
  (found) => (chosen = found),
  () => decide(tokenFor(table)),
);
</script>

{#if chosen}
  <Table {table} token={chosen.token} />
{:else if rivals}
  <Page title={t("whose-seat")}>
    <h1>{t("whose-seat")}</h1>
    <p>{t("whose-seat-explained", rivals)}</p>
    <button class="button primary" onclick={() => decide(tokenFor(table))}>{t("keep-seat", rivals)}</button>
    <button class="button" onclick={() => decide(offered)}>{t("change-seat", rivals)}</button>
  </Page>
{:else}
  <Page><h1 class="unseen">Kalooki</h1><p role="status">{t("loading")}</p></Page>
{/if}
