<script lang="ts">
import { untrack } from "svelte";
import { findToken, takeTokenFromAddress } from "../../backend/seats";
import ConnectionLost from "../../shared/sharing/ConnectionLost.svelte";
import NotFound from "../../ui/NotFound.svelte";
import Page from "../../ui/Page.svelte";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { LivePad } from "./live-pad.svelte";
import Sheet from "./Sheet.svelte";

let { pad }: { pad: string } = $props();
const offered = takeTokenFromAddress();
let session = $state.raw<LivePad>();

$effect(() => {
  let wanted = true;
  void untrack(async () => {
    const own = await findToken(pad);
    if (wanted) session = new LivePad(pad, offered ?? own);
  });
  return () => {
    wanted = false;
    session?.close();
  };
});
</script>

{#if session?.gone}
  <NotFound message={session.gone === "private" ? t("private") : padWords(session.gone === "damaged" ? "damaged" : "no-pad")} />
{:else if session?.state}
  <Sheet {session} pad={session.state} />
{:else}
  <Page><h1 class="unseen">{padWords("title")}</h1><p role="status">{t("loading")}</p></Page>
{/if}
{#if session}<ConnectionLost {session} />{/if}
