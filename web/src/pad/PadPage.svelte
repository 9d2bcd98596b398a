<script lang="ts">
import { untrack } from "svelte";
import { t } from "../app/i18n";
import Nothing from "../app/Nothing.svelte";
import Page from "../app/Page.svelte";
import { recallSeats, takeTokenFromAddress, tokenFor } from "../app/seats";
import CutOff from "../table/CutOff.svelte";
import { LivePad } from "./live.svelte";
import Sheet from "./Sheet.svelte";
import { padWords } from "./words";

let { pad }: { pad: string } = $props();
const offered = takeTokenFromAddress();
let session = $state.raw<LivePad>();

$effect(() => {
  let wanted = true;
  void untrack(async () => {
    if (!tokenFor(pad)) await recallSeats();
    if (wanted) session = new LivePad(pad, offered ?? tokenFor(pad));
  });
  return () => {
    wanted = false;
    session?.close();
  };
});
</script>

{#if session?.gone}
  <Nothing message={padWords(session.gone === "damaged" ? "damaged" : "no-pad")} />
{:else if session?.state}
  <Sheet {session} pad={session.state} />
{:else}
  <Page><h1 class="unseen">{padWords("title")}</h1><p role="status">{t("loading")}</p></Page>
{/if}
{#if session}<CutOff {session} />{/if}
