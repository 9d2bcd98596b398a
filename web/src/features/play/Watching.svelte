<script lang="ts">
import { FACTS } from "../../api/facts";
import type { LiveTable } from "../../backend/live-table.svelte";
import { me } from "../../backend/person.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";

/** For someone without a seat: why they only watch, and how to get their own seat back. */
let { session }: { session: LiveTable } = $props();
const table = $derived(session.state);
const asked = $derived(
  me.person ? table.seats.findIndex(({ claimant }) => claimant === me.person) : -1,
);
/** My own seat, whose cards this device may not see: an admin has just brought me back. */
const mine = $derived(me.person && table.seats.some(({ person }) => person === me.person));
const names = $derived(namesOf(table.seats, null));
const people = $derived(
  [...names.keys()].filter(
    (seat) => table.seats[seat].player === "human" && table.seats[seat].name,
  ),
);
const isShut = $derived(
  table.shuffled || table.seats.filter(({ name }) => name !== null).length === FACTS.most_players,
);
const attempt = new Attempt();
let choosing = $state(false);

function stageOf(seat: number) {
  const { promised, may_agree } = table.seats[seat];
  if (session.live.connected[seat]) return "in-use";
  if (!promised) return "waiting";
  return may_agree.some((other) => other !== seat) ? "promised" : "promised-later";
}

const claim = (seat: number) =>
  attempt.run(async () => {
    await session.claimSeat(seat, settings.name || (table.seats[seat].name ?? ""));
    choosing = false;
  });
</script>

<div class="row" data-watching>
  <p class="grow soft" role="status">
    {#if mine}{t("seat-at-next-deal")}
    {:else if asked >= 0}
      {t(`claim-${stageOf(asked)}`, { name: names[asked] })}
      <b data-check>{table.seats[asked].claim}</b>
    {:else if session.declined}{t("claim-declined")}
    {:else if isShut}{t("watching")}{/if}
  </p>
  {#if !(table.rematch || table.club || mine || table.seats[asked]?.promised)}
    <button class="button" onclick={() => (choosing = true)}>{t("lost-seat")}</button>
  {/if}
</div>

{#if choosing}
  <Dialog title={t("which-seat")} onclose={() => (choosing = false)}>
    <p>{t(people.length > 1 ? "claim-explained" : "claim-alone")}</p>
    {#each people as seat}
      <button class="button" onclick={() => claim(seat)}><bdi>{names[seat]}</bdi></button>
    {/each}
    <ErrorMessage error={attempt.error} />
  </Dialog>
{/if}

<style>
  .row {
    flex-wrap: nowrap;
  }

  .row > .button {
    max-width: 45%;
  }

  b {
    color: var(--text);
    font-size: 1.15rem;
  }
</style>
