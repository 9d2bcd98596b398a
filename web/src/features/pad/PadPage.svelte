<script lang="ts">
import { untrack } from "svelte";
import { askWithRetry } from "../../backend/ask";
import { findToken, takeTokenFromAddress } from "../../backend/seats";
import ConnectionLost from "../../shared/sharing/ConnectionLost.svelte";
import NotFound from "../../ui/page/NotFound.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { LivePad } from "./model/live-pad.svelte";
import Sheet from "./Sheet.svelte";

/** A pad's address shows its newest rematch, unless the `past` match itself is asked for. */
let { pad, past = false }: { pad: string; past?: boolean } = $props();
const offered = takeTokenFromAddress();
let session = $state.raw<LivePad>();
/** The pad for which the search for a newer rematch found nothing. */
let last = $state<string>();
let wanted = true;

const hasMoved = $derived(
  !past && session?.id !== last && !!(session?.state?.rematch || session?.gone === "missing"),
);

async function open(id: string, token: string | null) {
  const own = await findToken(id);
  session?.close();
  if (wanted) session = new LivePad(id, token ?? own);
}

async function follow({ id, token }: LivePad) {
  const newest = await askWithRetry("newest_pad", { pad: id }).catch(() => ({ pad: id }));
  if (newest.pad === id) last = id;
  else await open(newest.pad, token);
}

$effect(() => {
  void untrack(() => open(pad, offered));
  return () => {
    wanted = false;
    session?.close();
  };
});
$effect(() => {
  if (hasMoved) void untrack(() => follow(session as LivePad));
});
</script>

{#if session?.gone && !hasMoved}
  <NotFound message={session.gone === "private" ? t("private") : padWords(session.gone === "damaged" ? "damaged" : "no-pad")} />
{:else if session?.state && !hasMoved}
  {#key session}<Sheet {session} pad={session.state} {past} />{/key}
{:else}
  <Page><h1 class="unseen">{padWords("title")}</h1><p role="status">{t("loading")}</p></Page>
{/if}
{#if session}<ConnectionLost {session} />{/if}
