<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Dialog from "../app/Dialog.svelte";
import Failure from "../app/Failure.svelte";
import { namesOf, t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { go } from "../app/router.svelte";
import { forgetSeat } from "../app/seats";
import { troubleOf } from "../app/trouble";
import { ask } from "../server/ask";
import type { LiveTable } from "../server/live.svelte";
import Invitation from "./Invitation.svelte";
import { beReady } from "./readiness";
import Seats from "./Seats.svelte";
import SitDown from "./SitDown.svelte";
import { termsOf } from "./scores";
import Waiting from "./Waiting.svelte";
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
    untrack(() => beReady(session).catch((thrown) => (attempt.trouble = troubleOf(thrown))));
});

const others = $derived(
  table.seats.filter(({ player, name }) => player === "human" && name).length > 1,
);
let closing = $state(false);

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
    <Failure trouble={attempt.trouble} />
  {:else}
    <h1>{t("lobby")}</h1>
    {#if !session.token}
      {#if empty}<SitDown {session} />{/if}
      {#if !table.one_device}<Watching {session} />{/if}
    {/if}
    <Failure trouble={attempt.trouble} />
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
      {:else if awaited && (!automatic || attempt.trouble)}
        <button class="button primary" onclick={() => attempt.run(() => beReady(session))}>{t("start")}</button>
      {:else}
        {const names = $derived(table.waiting_for.filter((seat) => seat !== table.seat).map((seat) => namesOf(table.seats, table.seat)[seat]).join(", "))}
        <p role="status">{names ? t("waiting-for", { names }) : t("shuffling")}</p>
        <div class="row"><Waiting {session} /></div>
      {/if}
      {#if table.seat !== null && !table.one_device}
        <div class="row">
          {#if others}<button class="button grow" onclick={() => quit("stand_up")}>{t("leave")}</button>{/if}
          {#if table.seat === table.host || !others}
            <button class="button grow" onclick={() => (closing = true)}>{t("close-table")}</button>
          {/if}
        </div>
      {/if}
    </section>
    <section class="panel stack">
      <h2>{t("invitation")}</h2>
      <Invitation {session} />
    </section>
  {/if}
</Page>

{#if closing}
  <Dialog title={t("close-table")} onclose={() => (closing = false)}>
    <p>{t("close-table-explained")}</p>
    <Failure trouble={attempt.trouble} />
    <button class="button primary" onclick={() => quit(others ? "close_table" : "stand_up")}>{t("close-table-yes")}</button>
  </Dialog>
{/if}
