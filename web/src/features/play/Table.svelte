<script lang="ts">
import { onDestroy, untrack } from "svelte";
import { LiveTable } from "../../backend/live-table.svelte";
import { dealOf } from "../../board/playback.svelte";
import Deal from "../../shared/deal/Deal.svelte";
import ScoreSheet from "../../shared/scores/ScoreSheet.svelte";
import ConnectionLost from "../../shared/sharing/ConnectionLost.svelte";
import RecordLink from "../../shared/sharing/RecordLink.svelte";
import NotFound from "../../ui/NotFound.svelte";
import Page from "../../ui/Page.svelte";
import Toast from "../../ui/Toast.svelte";
import { say, t } from "../../words/i18n";
import AddressChanged from "./AddressChanged.svelte";
import Claim from "./Claim.svelte";
import Lobby from "./Lobby.svelte";
import Nudges from "./Nudges.svelte";
import OneDevice from "./OneDevice.svelte";
import Proposal from "./Proposal.svelte";
import Watching from "./Watching.svelte";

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

/** The deal that was under way when the page opened is shown as it stands. */
let joinedIn: number | undefined;
const { deal, fromStart } = $derived.by(() => {
  const state = session.snapshot?.state;
  const deal = state?.view ? dealOf(state) : -1;
  if (state) joinedIn ??= deal;
  return { deal, fromStart: deal !== joinedIn && !state?.ended };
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
  <Page><h1 class="unseen">Kalooki</h1><p role="status">{t("loading")}</p></Page>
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
{:else if session.state.one_device && session.state.seat === 0}
  {#key deal}<OneDevice {session} {fromStart} />{/key}
{:else}
  {#key `${deal} ${session.state.seat}`}
    <Deal {session} {fromStart}>
      {#snippet seatless()}
        {#if !session.state.one_device}<Watching {session} />{/if}
      {/snippet}
    </Deal>
  {/key}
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
