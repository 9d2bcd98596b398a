<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Dialog from "../app/Dialog.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import { settings } from "../app/settings.svelte";
import type { LiveTable } from "../server/live.svelte";

/** A guest gives their name. If it sits here already, they may be the same person. */
let { session }: { session: LiveTable } = $props();
const attempt = new Attempt();
let name = $state(settings.name);
let namesake = $state<number | null>(null);

const sitDown = (isNew: boolean) =>
  attempt.run(async () => {
    namesake = null;
    namesake = await session.wish.sitDown(name, isNew);
    settings.name = name;
  });

function submit(event: SubmitEvent) {
  event.preventDefault();
  void sitDown(false);
}

function claim(seat: number) {
  namesake = null;
  void attempt.run(() => session.wish.claimSeat(seat));
}
</script>

<form class="panel stack" onsubmit={submit} oninput={() => attempt.clear()}>
  <label class="stack">
    {t("your-name")}
    <input type="text" bind:value={name} required autocomplete="nickname" />
  </label>
  <Failure trouble={attempt.trouble} />
  <button class="button primary">{t("sit-down")}</button>
</form>

{#if namesake !== null}
  <Dialog title={t("is-that-you")} onclose={() => (namesake = null)}>
    <p>{t("namesake", { name: session.state.seats[namesake].name ?? "" })}</p>
    <button class="button primary" onclick={() => claim(namesake ?? 0)}>{t("that-is-me")}</button>
    <button class="button" onclick={() => sitDown(true)}>{t("someone-else")}</button>
  </Dialog>
{/if}
