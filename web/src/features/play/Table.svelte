<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { LiveTable } from "../../backend/live-table.svelte";
import { refreshWaiting, waiting } from "../../backend/waiting.svelte";
import { dealOf } from "../../board/playback.svelte";
import { closeNotifications } from "../../shared/notifications/push.svelte";
import ScoreSheet from "../../shared/scores/ScoreSheet.svelte";
import ConnectionLost from "../../shared/sharing/ConnectionLost.svelte";
import RecordLink from "../../shared/sharing/RecordLink.svelte";
import { screen } from "../../ui/browser/visibility.svelte";
import LoadingPage from "../../ui/page/LoadingPage.svelte";
import NotFound from "../../ui/page/NotFound.svelte";
import Page from "../../ui/page/Page.svelte";
import Toast from "../../ui/Toast.svelte";
import { say, t } from "../../words/i18n";
import AddressChanged from "./AddressChanged.svelte";
import Claim from "./Claim.svelte";
import Lobby from "./Lobby.svelte";
import Nudges from "./Nudges.svelte";
import Playing from "./Playing.svelte";
import Proposal from "./Proposal.svelte";

/** `onmoved` is called if the table has a rematch when it is opened, or may have one. */
type Props = { table: string; token: string | null; onmoved?: () => void };
let { table, token, onmoved }: Props = $props();
const session = untrack(() => new LiveTable(table, token));
onDestroy(() => session.close());

let hadRematch: boolean | undefined;
const moved = $derived.by(() => {
  if (session.snapshot) hadRematch ??= session.state.rematch !== null;
  return onmoved && (hadRematch ?? session.gone === "missing");
});
$effect(() => {
  if (moved) untrack(() => onmoved?.());
});

const deal = $derived(session.snapshot?.state.view ? dealOf(session.state) : -1);
let joinedIn = $state<number>();
$effect.pre(() => {
  if (session.snapshot) joinedIn ??= deal;
});

/** The badge counts this table too, while others wait for me here. */
const keepsWaiting = $derived.by(() => {
  const state = session.snapshot?.state;
  return state && (state.invites || state.days) && state.waiting_for.includes(state.seat ?? -1);
});
$effect(() => {
  if (!screen.isShown || typeof keepsWaiting !== "boolean") return;
  void closeNotifications(`/t/${table}`);
  if (!keepsWaiting && untrack(() => waiting.turns.includes(table))) void refreshWaiting();
});

/** A seat that someone asks for, and that I may give: my own, or one whose holder is away. */
const claimed = $derived.by(() => {
  if (!session.snapshot || session.gone || session.state.seat === null) return -1;
  const { state, live } = session;
  const me = session.state.seat;
  return state.seats.findIndex(
    ({ may_agree }, seat) => may_agree.includes(me) && (seat === me || !live.connected[seat]),
  );
});

/** The proposal to end the match, shown only to seated players who have not left. */
const proposal = $derived.by(() => {
  const state = session.snapshot?.state;
  return state?.seats[state.seat ?? -1]?.left === false && !session.gone ? state.proposal : null;
});

$effect(() => {
  if (!session.notice) return;
  const timer = setTimeout(() => (session.notice = null), 15_000);
  return () => clearTimeout(timer);
});
</script>

{#if session.gone && !moved}
  <NotFound message={t(session.gone === "missing" ? "no-table" : session.gone)} />
{:else if !session.snapshot || moved}
  <LoadingPage />
{:else if session.state.kind === "imported"}
  <Page title={t("score-sheet")}>
    <h1>{t("score-sheet")}</h1>
    <ScoreSheet state={session.state} />
    <RecordLink {table} />
  </Page>
{:else if deal < 0 && session.state.ended}
  <NotFound message={t(session.state.shuffled ? "ended-in-first-deal" : "table-closed")} />
{:else if deal < 0}
  <Lobby {session} />
{:else}
  <Playing table={session} joinedIn={joinedIn ?? deal} />
{/if}

<ConnectionLost {session}>
  {#if claimed >= 0}
    {#key `${claimed} ${session.state.seats[claimed].claim}`}<Claim {session} seat={claimed} />{/key}
  {:else if proposal}
    <Proposal {session} {proposal} />
  {:else if session.notice}
    <Toast text={say(session.notice)} onclose={() => (session.notice = null)} />
  {/if}
</ConnectionLost>
{#if session.snapshot?.state.invites && !session.gone}<AddressChanged {session} />{/if}
{#if session.snapshot}<Nudges {session} />{/if}
