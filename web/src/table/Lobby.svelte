<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { namesOf, t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { settings } from "../app/settings.svelte";
import { ask } from "../server/ask";
import type { LiveTable } from "../server/live.svelte";
import type { Shapes } from "../server/types";
import Invitation from "./Invitation.svelte";
import { beReady } from "./readiness";
import Seats from "./Seats.svelte";
import { termsOf } from "./scores";
import Waiting from "./Waiting.svelte";

let { session }: { session: LiveTable } = $props();
const { state } = $derived(session);
const empty = $derived(state.seats.some(({ name }) => name === null));
const awaited = $derived(state.waiting_for.includes(state.seat ?? -1));
const attempt = new Attempt();

// The host of a new table starts it by hand, to have time to see who sat down.
const alone = untrack(() => state.seats.filter(({ player }) => player === "human").length === 1);
const automatic = $derived(
  awaited && (state.seat !== state.host || alone || state.earlier.matches > 0),
);
$effect(() => {
  if (automatic && session.online)
    untrack(() => beReady(session).catch((e) => (attempt.error = e.message)));
});

function sitDown(event: SubmitEvent) {
  event.preventDefault();
  void attempt.run(async () => {
    const body = { name: settings.name };
    session.sitDown(
      (await ask<Shapes["Seating"]>(`/api/tables/${state.table}/seats`, { body })).token,
    );
  });
}
</script>

<Page title={t("lobby")}>
  {#if alone}
    <h1>{t("shuffling")}</h1>
    <Failure message={attempt.error} />
  {:else}
    <h1>{t("lobby")}</h1>
    {#if !session.token && empty}
      <form class="panel stack" onsubmit={sitDown}>
        <label class="stack">
          {t("your-name")}
          <input type="text" bind:value={settings.name} required autocomplete="nickname" />
        </label>
        <button class="button primary">{t("sit-down")}</button>
      </form>
    {/if}
    <Failure message={attempt.error} />
    <section class="panel stack" aria-label={t("players")}>
      <Seats {session} />
      <p class="soft">{termsOf(state).join(" · ") || t("terms-standard")}</p>
      {#if empty}
        <p role="status">{t("waiting-for-guests")}</p>
      {:else if awaited && (!automatic || attempt.error)}
        <button class="button primary" onclick={() => attempt.run(() => beReady(session))}>{t("start")}</button>
      {:else}
        {const names = $derived(state.waiting_for.map((seat) => namesOf(state.seats)[seat]).join(", "))}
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
