<script lang="ts">
import { untrack } from "svelte";
import { ask } from "../../backend/ask";
import type { LiveTable } from "../../backend/live-table.svelte";
import { forgetSeat } from "../../backend/seats";
import { termsOf } from "../../shared/scores/scores";
import Invitation from "../../shared/seats/Invitation.svelte";
import { beReady } from "../../shared/seats/readiness";
import Seats from "../../shared/seats/Seats.svelte";
import Waiting from "../../shared/seats/Waiting.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import Dialog from "../../ui/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { toAppError } from "../../ui/errors";
import Page from "../../ui/Page.svelte";
import { namesOf, t } from "../../words/i18n";
import SitDown from "./SitDown.svelte";
import Watching from "./Watching.svelte";

let { session }: { session: LiveTable } = $props();
const table = $derived(session.state);
const empty = $derived(table.seats.some(({ name }) => name === null));
const awaited = $derived(table.waiting_for.includes(table.seat ?? -1));
const attempt = new Attempt();
const away = $derived(table.seat !== null && table.seats[table.seat].stand_in);

// The host of a new table starts it by hand, to have time to see who sat down.
const alone = untrack(
  () => table.one_device || table.seats.filter(({ player }) => player === "human").length === 1,
);
const automatic = $derived(
  awaited && (table.seat !== table.host || alone || table.earlier.matches > 0),
);
$effect(() => {
  if (automatic && session.online)
    untrack(() => beReady(session).catch((error) => (attempt.error = toAppError(error))));
});

const others = $derived(
  table.seats.filter(({ player, name }) => player === "human" && name).length > 1,
);
let leaving = $state(false);

const quit = (request: "stand_up" | "close_table") =>
  attempt.run(async () => {
    await ask(request, { table: session.table, token: session.token ?? "" });
    forgetSeat(session.table);
    go("/");
  });
</script>

<Page title={t("lobby")}>
  {#if alone && session.token && !away}
    <h1>{t("shuffling")}</h1>
    <ErrorMessage error={attempt.error} />
  {:else}
    <h1>{t("lobby")}</h1>
    {#if !session.token}
      {#if empty}<SitDown {session} />{/if}
      {#if !table.one_device}<Watching {session} />{/if}
    {/if}
    <ErrorMessage error={attempt.error} />
    <section class="panel stack" aria-label={t("players")}>
      <Seats {session} />
      <div class="field">
        <p class="soft grow">{termsOf(table).join(" · ") || t("terms-standard")}</p>
        <a class="button" href="/t/{table.table}/rules">{t("rules")}</a>
      </div>
      {#if away}
        <button class="button primary" onclick={() => attempt.run(() => session.act("come_back", {}))}>{t("take-seat-back")}</button>
      {:else if empty}
        <p role="status">{t("waiting-for-guests")}</p>
      {:else if awaited && (!automatic || attempt.error)}
        <button class="button primary" onclick={() => attempt.run(() => beReady(session))}>{t("start")}</button>
      {:else}
        {const names = $derived(table.waiting_for.filter((seat) => seat !== table.seat).map((seat) => namesOf(table.seats, table.seat)[seat]).join(", "))}
        <p role="status">{names ? t("waiting-for", { names }) : t("shuffling")}</p>
        <div class="row"><Waiting {session} /></div>
      {/if}
      {#if table.seat !== null && !table.one_device}
        <button class="button" onclick={() => (leaving = true)}>{t(others ? "leave" : "close-table")}</button>
      {/if}
    </section>
    <section class="panel stack">
      <h2>{t("invitation")}</h2>
      <Invitation {session} />
    </section>
  {/if}
</Page>

{#if leaving}
  <Dialog title={t(others ? "leave" : "close-table")} onclose={() => (leaving = false)}>
    <ErrorMessage error={attempt.error} />
    {#if others}
      <button class="button primary" onclick={() => quit("stand_up")}>{t("leave-lobby-yes")}</button>
    {/if}
    {#if table.seat === table.host || !others}
      <p>{t("close-table-explained")}</p>
      <button class={["button", { primary: !others }]} onclick={() => quit(others ? "close_table" : "stand_up")}>{t("close-table-yes")}</button>
    {/if}
  </Dialog>
{/if}
