<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { namesOf, t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { settings } from "../app/settings.svelte";
import { troubleOf } from "../app/trouble";
import { ask } from "../server/ask";
import type { LiveTable } from "../server/live.svelte";
import type { Shapes } from "../server/types";
import Invitation from "./Invitation.svelte";
import { beReady } from "./readiness";
import Seats from "./Seats.svelte";
import { termsOf } from "./scores";
import Waiting from "./Waiting.svelte";

let { session }: { session: LiveTable } = $props();
const table = $derived(session.state);
const empty = $derived(table.seats.some(({ name }) => name === null));
const awaited = $derived(table.waiting_for.includes(table.seat ?? -1));
const attempt = new Attempt();
let name = $state(settings.name);

// The host of a new table starts it by hand, to have time to see who sat down.
const alone = untrack(() => table.seats.filter(({ player }) => player === "human").length === 1);
const automatic = $derived(
  awaited && (table.seat !== table.host || alone || table.earlier.matches > 0),
);
$effect(() => {
  if (automatic && session.online)
    untrack(() => beReady(session).catch((thrown) => (attempt.trouble = troubleOf(thrown))));
});

function sitDown(event: SubmitEvent) {
  event.preventDefault();
  void attempt.run(async () => {
    const body = { name };
    session.sitDown(
      (await ask<Shapes["Seating"]>(`/api/tables/${table.table}/seats`, { body })).token,
    );
    settings.name = body.name;
  });
}
</script>

<Page title={t("lobby")}>
  {#if alone}
    <h1>{t("shuffling")}</h1>
    <Failure trouble={attempt.trouble} />
  {:else}
    <h1>{t("lobby")}</h1>
    {#if !session.token && empty}
      <form class="panel stack" onsubmit={sitDown} oninput={() => attempt.clear()}>
        <label class="stack">
          {t("your-name")}
          <input type="text" bind:value={name} required autocomplete="nickname" />
        </label>
        <button class="button primary">{t("sit-down")}</button>
      </form>
    {/if}
    <Failure trouble={attempt.trouble} />
    <section class="panel stack" aria-label={t("players")}>
      <Seats {session} />
      <p class="soft">{termsOf(table).join(" · ") || t("terms-standard")}</p>
      {#if empty}
        <p role="status">{t("waiting-for-guests")}</p>
      {:else if awaited && (!automatic || attempt.trouble)}
        <button class="button primary" onclick={() => attempt.run(() => beReady(session))}>{t("start")}</button>
      {:else}
        {const names = $derived(table.waiting_for.map((seat) => namesOf(table.seats, table.seat)[seat]).join(", "))}
        <p role="status">{t("waiting-for", { names })}</p>
        <div class="row"><Waiting {session} /></div>
      {/if}
    </section>
    <section class="panel stack">
      <h2>{t("invitation")}</h2>
      <Invitation {session} />
    </section>
  {/if}
</Page>
