<script lang="ts">
import { untrack } from "svelte";
import { askWithRetry } from "../../backend/ask";
import { findToken, MINE, takeTokenFromAddress } from "../../backend/seats";
import LoadingPage from "../../ui/page/LoadingPage.svelte";
import Table from "./Table.svelte";

/** Opens a table in my seat, or in that of the link. Unless `past`, it is its newest rematch. */
let { table, past = false }: { table: string; past?: boolean } = $props();
const offered = takeTokenFromAddress();
let chosen = $state.raw<{ table: string; token: string | null; isLast: boolean }>();

async function open() {
  chosen = { table, token: offered ?? (await findToken(table)), isLast: past };
}

async function follow() {
  const token = chosen?.token === MINE ? null : (chosen?.token ?? null);
  chosen = undefined;
  const newest = await askWithRetry("newest_table", { table }).catch(() => ({ table }));
  chosen = { ...newest, token: token ?? (await findToken(newest.table)), isLast: true };
}

void untrack(open);
</script>

{#if chosen}
  {#key chosen}<Table table={chosen.table} token={chosen.token} onmoved={chosen.isLast ? undefined : follow} />{/key}
{:else}
  <LoadingPage />
{/if}
