<script lang="ts">
import type { LiveTable } from "../../backend/live-table.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { namesOf, t } from "../../words/i18n";

/** For someone without a seat: why they only watch, and how to get their own seat back. */
let { session }: { session: LiveTable } = $props();
const { state: table, seatRequest } = $derived(session);
const names = $derived(namesOf(table.seats, null));
const people = $derived(
  [...names.keys()].filter(
    (seat) => table.seats[seat].player === "human" && table.seats[seat].name,
  ),
);
const full = $derived(table.seats.every(({ name }) => name !== null));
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
    await seatRequest.claimSeat(seat);
    choosing = false;
  });
</script>

<div class="row" data-watching>
  <p class="grow soft" role="status">
    {#if seatRequest.claim}
      {const { seat, number } = $derived(seatRequest.claim)}
      {t(`claim-${stageOf(seat)}`, { name: names[seat] })}
      <b data-check>{number}</b>
    {:else if seatRequest.declined}{t("claim-declined")}
    {:else if full}{t("watching")}{/if}
  </p>
  {#if !table.rematch && !(seatRequest.claim && table.seats[seatRequest.claim.seat].promised)}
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
