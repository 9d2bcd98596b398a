<script lang="ts">
import type { LiveTable } from "../../backend/live-table.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import NameField from "../../ui/NameField.svelte";
import { t } from "../../words/i18n";

/** A guest gives their name, once. If it sits here already, they may be the same person. */
let { session }: { session: LiveTable } = $props();
const attempt = new Attempt();
const isNamed = settings.name !== "";
let name = $state(settings.name);
let namesake = $state<number | null>(null);

const sitDown = (isNew: boolean) =>
  attempt.run(async () => {
    namesake = null;
    namesake = await session.sitDown(name, isNew);
  });

function submit(event: SubmitEvent) {
  event.preventDefault();
  void sitDown(false);
}

function claim(seat: number) {
  namesake = null;
  void attempt.run(() => session.claimSeat(seat, name));
}
</script>

<form class="panel stack" onsubmit={submit} oninput={() => attempt.clear()}>
  {#if !isNamed}<NameField bind:name />{/if}
  <ErrorMessage error={attempt.error} />
  <button class="button primary">{t("sit-down")}</button>
  {#if isNamed}<p class="soft">{t("playing-as", { name })}</p>{/if}
</form>

{#if namesake !== null}
  <Dialog title={t("is-that-you")} onclose={() => (namesake = null)}>
    <p>{t("namesake", { name: session.state.seats[namesake].name ?? "" })}</p>
    <button class="button primary" onclick={() => claim(namesake ?? 0)}>{t("that-is-me")}</button>
    <button class="button" onclick={() => sitDown(true)}>{t("someone-else")}</button>
  </Dialog>
{/if}
