<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { say, t } from "../app/i18n";
import Nothing from "../app/Nothing.svelte";
import Page from "../app/Page.svelte";
import { takeTokenFromAddress } from "../app/seats";
import Toast from "../app/Toast.svelte";
import { LiveTable } from "../server/live.svelte";
import Deal from "./Deal.svelte";
import Lobby from "./Lobby.svelte";
import Nudges from "./Nudges.svelte";
import { dealOf } from "./playback.svelte";
import ScoreSheet from "./ScoreSheet.svelte";

let { table }: { table: string } = $props();
const session = untrack(() => new LiveTable(table, takeTokenFromAddress()));
onDestroy(() => session.close());

/** The deal that was under way when the page opened is shown as it stands. */
let joinedIn: number | undefined;
const { deal, fromStart } = $derived.by(() => {
  const state = session.snapshot?.state;
  const deal = state?.view ? dealOf(state) : -1;
  if (state) joinedIn ??= deal;
  return { deal, fromStart: deal !== joinedIn };
});

let cutOff = $state(false);
$effect(() => {
  cutOff = false;
  if (session.online || session.gone) return;
  const timer = setTimeout(() => (cutOff = true), 1200);
  return () => clearTimeout(timer);
});
</script>

<svelte:window ononline={() => session.wake()} onpageshow={() => session.wake()} />
<svelte:document onvisibilitychange={() => session.wake()} />

{#if session.gone}
  <Nothing message={t("no-table")} />
{:else if !session.snapshot}
  <Page><h1 class="unseen">Kalooki</h1><p role="status">{t("loading")}</p></Page>
{:else if session.state.kind === "imported"}
  <Page title={t("score-sheet")}>
    <h1>{t("score-sheet")}</h1>
    <ScoreSheet state={session.state} />
  </Page>
{:else if deal < 0}
  <Lobby {session} />
{:else}
  {#key `${deal} ${session.state.seat}`}
    <Deal {session} {fromStart} />
  {/key}
{/if}

{#if cutOff}
  <Toast text={t("reconnecting")} data-offline />
{:else if session.notice}
  <Toast text={say(session.notice)} onclose={() => (session.notice = null)} />
{/if}
{#if session.snapshot}<Nudges {session} />{/if}
