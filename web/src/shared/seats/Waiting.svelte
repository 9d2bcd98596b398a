<script lang="ts">
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Toast from "../../ui/Toast.svelte";
import { chatWords } from "../../words/chat";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import PutOff from "./PutOff.svelte";

/** What the others can do about someone who keeps them waiting. */
let { session }: { session: Session } = $props();
const { state: table, live, chat } = $derived(session);
const awaited = $derived(
  table.waiting_for.filter((seat) => seat !== table.seat && table.seats[seat].name),
);
const me = $derived(table.seat === null ? null : table.seats[table.seat]);
const overdue = $derived(
  me?.out || me?.stand_in
    ? []
    : awaited.filter((seat) => (live.replaceable_in[seat] ?? Infinity) <= session.elapsed),
);
const nudged = $derived(chat?.fresh.some(({ mine, phrase }) => mine && phrase === "nudge"));
const [nudging, replacing] = [new Attempt(), new Attempt()];
let asking = $state(false);

$effect(() => {
  if (!overdue.length) asking = false;
});
</script>

{#if awaited.length && me}
  {#if chat && !table.days}
    <button class="button" aria-disabled={nudged} onclick={() => nudged || nudging.run(() => chat.say(chatWords("nudge"), "nudge"))}>
      {t("nudge")}
    </button>
  {/if}
  {#if overdue.length}
    <button class="button grow" data-action="stop-waiting" onclick={() => (asking = true)} {@attach (button) => guardTaps(button)}>
      {t("stop-waiting")}
    </button>
  {/if}
  {#if nudging.error && !nudging.error.resolved}
    <Toast text={nudging.error.text} onclose={() => nudging.clear()} />
  {/if}
{/if}

{#if asking}
  <Dialog title={t("stop-waiting")} onclose={() => (asking = false)}>
    {#if !table.days}<PutOff {session} onclose={() => (asking = false)} />{/if}
    {#each overdue as seat (seat)}
      <button class="button offer" onclick={() => replacing.run(() => session.act("stand_in", { seat }))}>
        <bdi>{t("offer-stand-in", { name: namesOf(table.seats, table.seat)[seat] })}</bdi>
      </button>
    {/each}
    <ErrorMessage error={replacing.error} />
  </Dialog>
{/if}
