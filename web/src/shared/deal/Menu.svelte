<script lang="ts">
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Settings from "../../ui/page/Settings.svelte";
import { dailyWords } from "../../words/daily";
import { t } from "../../words/i18n";
import type { Link } from "../history/links";
import ScoreSheet from "../scores/ScoreSheet.svelte";
import { termsOf } from "../scores/scores";
import EndMatch from "../seats/EndMatch.svelte";
import Invitation from "../seats/Invitation.svelte";
import PutOff from "../seats/PutOff.svelte";
import Seats from "../seats/Seats.svelte";
import RecordLink from "../sharing/RecordLink.svelte";
import Fairness from "./Fairness.svelte";
import TurnHistory from "./TurnHistory.svelte";

type Props = { session: Session; tableSession: Session; back: Link | null; onclose: () => void };
let { session, tableSession, back, onclose }: Props = $props();
const table = $derived(session.state);
const match = $derived(table.kind === "match");
const seated = $derived(session.token !== null && !table.one_device);
/** A position from a past deal has no table of its own to ask for the rules. */
const rulesOf = $derived((session.token ? null : table.practised?.table) ?? table.table);
const me = $derived(tableSession.state.seats[tableSession.state.seat ?? -1]);
const attempt = new Attempt();

const offered = $derived({
  log: true,
  settings: true,
  "score-sheet": match,
  players: match,
  invitation: table.invites && !table.club,
  "put-off": me?.left === false && table.invites && !table.days && table.status !== "finished",
  leave: seated && match && table.status !== "finished",
  "end-match": me?.left === false && match && table.status !== "finished",
});
let part = $state<keyof typeof offered | "menu">("menu");

const leave = () =>
  attempt.run(async () => {
    await session.act("leave", {});
    go(table.club ? `/c/${table.club}` : "/");
  });
</script>

{#key part}
  <Dialog title={t(part)} {onclose}>
    {#if part === "menu"}
      <p class="soft">{termsOf(table).join(" · ") || t("terms-standard")}</p>
      <nav>
        {#each Object.keys(offered) as (keyof typeof offered)[] as item}
          {#if offered[item]}<button class="button" onclick={() => (part = item)}>{t(item)}</button>{/if}
        {/each}
        <a class="button" href="/t/{rulesOf}/rules">{t("rules")}</a>
        {#if back}<a class="button" href={back.href}>{back.label}</a>{/if}
        {#if table.club}<a class="button" href="/c/{table.club}">{t("to-club")}</a>{/if}
        <a class="button" href="/">{t("home")}</a>
      </nav>
      {#if table.results.length && (match || table.day)}<RecordLink table={table.table} />{/if}
      {#if table.revealed && match}<Fairness state={table} />{/if}
      {#if table.revealed && table.day}<p class="soft">{dailyWords("no-shuffle")}</p>{/if}
    {:else if part === "log"}
      <TurnHistory state={table} />
    {:else if part === "settings"}
      <Settings />
    {:else if part === "score-sheet"}
      <ScoreSheet state={table} />
    {:else if part === "players"}
      <Seats session={tableSession} />
    {:else if part === "end-match"}
      <EndMatch session={tableSession} {onclose} />
    {:else if part === "put-off"}
      <PutOff {session} {onclose} />
    {:else if part === "leave"}
      <p>{t("leave-explained")}</p>
      <ErrorMessage error={attempt.error} />
      <button class="button primary" onclick={leave}>{t("leave")}</button>
    {:else}
      <Invitation table={table.table} />
    {/if}
  </Dialog>
{/key}

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  nav > * {
    min-height: 52px;
  }
</style>
