<script lang="ts">
import { untrack } from "svelte";
import { FACTS, LEVELS } from "../../api/facts";
import type { Level } from "../../api/types";
import { ask } from "../../backend/ask";
import type { LiveTable } from "../../backend/live-table.svelte";
import { forgetSeat } from "../../backend/seats";
import ChatPanel from "../../shared/chat/ChatPanel.svelte";
import Offer from "../../shared/notifications/Offer.svelte";
import { termsOf } from "../../shared/scores/scores";
import Invitation from "../../shared/seats/Invitation.svelte";
import { beReady } from "../../shared/seats/readiness";
import Seats from "../../shared/seats/Seats.svelte";
import Waiting from "../../shared/seats/Waiting.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { toAppError } from "../../ui/errors";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import SitDown from "./SitDown.svelte";
import Watching from "./Watching.svelte";

let { session }: { session: LiveTable } = $props();
const table = $derived(session.state);
const taken = $derived(table.seats.filter(({ name }) => name !== null).length);
const hosting = $derived(table.seat !== null && table.seat === table.host);
const awaited = $derived(table.waiting_for.includes(table.seat ?? -1));
const away = $derived(table.seat !== null && table.seats[table.seat].stand_in);
const attempt = new Attempt();

const namesAt = (seats: number[]) =>
  seats.map((seat) => namesOf(table.seats, table.seat)[seat]).join(", ");
const unready = $derived(
  table.waiting_for.filter((seat) => seat !== table.seat && table.seats[seat].name),
);
const missing = $derived(session.live.not_come);

// The host of a new live table starts it by hand, to have time to see who sat down.
const automatic = $derived(
  awaited && (!hosting || !table.invites || table.earlier.matches > 0 || table.days !== null),
);
const mayDeal = $derived(
  (hosting || missing.includes(table.host ?? -1)) &&
    taken - missing.length > 1 &&
    ((awaited && !automatic) || taken < table.seats.length || missing.length > 0),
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
    go(table.club ? `/c/${table.club}` : "/");
  });

function addComputer({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
  const level = list.value as Level;
  list.value = "";
  void attempt.run(() => session.act("add_computer", { level }));
}
</script>

<Page title={t("lobby")}>
  {#if !table.invites && session.token && !away}
    <h1>{t("shuffling")}</h1>
    <ErrorMessage error={attempt.error} />
  {:else}
    <h1>{t("lobby")}</h1>
    <!-- The main button is above the list, so that it stays put as people come. -->
    {#if !session.token}
      {#if table.invites && taken < FACTS.most_players}<SitDown {session} />{/if}
      {#if !table.one_device}<Watching {session} />{/if}
    {:else if away}
      <button class="button primary" onclick={() => attempt.run(() => session.act("come_back", {}))}>{t("take-seat-back")}</button>
    {:else if mayDeal || (awaited && attempt.error)}
      <button class={["button", { primary: !missing.length && !table.days }]} onclick={() => attempt.run(() => beReady(session, mayDeal ? "deal_now" : "ready"))}>
        {mayDeal && missing.length ? t("start-without", { names: namesAt(missing) }) : t(table.days ? "start-early" : "start")}
      </button>
    {:else}
      {const names = $derived(namesAt(unready.length || hosting || table.days ? unready : [table.host ?? 0]))}
      <div class="field">
        <p class="grow" role="status">{names ? t("waiting-for", { names }) : t(taken === table.seats.length ? "shuffling" : "waiting-for-guests")}</p>
        <Waiting {session} />
      </div>
    {/if}
    <ErrorMessage error={attempt.error} />
    {#if table.days && table.seat !== null}
      <p class="soft" data-slow>{t("starts-by-itself", { count: table.waiting_for.length })}</p>
    {/if}
    {#if table.invites && !table.club && table.seat !== null}
      <section class="panel stack">
        <h2>{t("invitation")}</h2>
        <Invitation table={table.table} />
      </section>
    {/if}
    <section class="panel stack" aria-label={t("players")}>
      <Seats {session} />
      {#if hosting && taken < FACTS.most_players}
        <select aria-label={t("add-computer")} onchange={addComputer}>
          <option value="">{t("add-computer")}</option>
          {#each LEVELS as level}<option value={level}>{t(`player-${level}`)}</option>{/each}
        </select>
      {/if}
      <div class="field">
        <p class="soft grow">{termsOf(table).join(" · ") || t("terms-standard")}</p>
        <a class="button" href="/t/{table.table}/rules">{t("rules")}</a>
      </div>
      {#if table.seat !== null && !table.one_device}
        <button class="button" onclick={() => (leaving = true)}>{t(others ? "leave" : "close-table")}</button>
      {/if}
    </section>
    {#if table.club}
      <p class="soft">{t("club-sees-table")}</p>
      <a class="button" href="/c/{table.club}">{t("to-club")}</a>
    {/if}
    {#if table.days && table.seat !== null}<Offer />{/if}
    {#if session.chat}<div class="talk"><ChatPanel chat={session.chat} /></div>{/if}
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

<style>
  .talk {
    height: 18rem;
  }
</style>
