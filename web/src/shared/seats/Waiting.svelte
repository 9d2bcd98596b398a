<script lang="ts">
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import Toast from "../../ui/Toast.svelte";
import { namesOf, t } from "../../words/i18n";

/** What the others can do about someone who keeps them waiting. */
let { session }: { session: Session } = $props();
const { state, live } = $derived(session);
const slow = $derived(
  state.waiting_for.filter((seat) => seat !== state.seat && state.seats[seat].name),
);
const overdue = $derived(
  live.awaited.filter(
    (seat) => slow.includes(seat) && live.waits[seat] + session.elapsed >= live.patience,
  ),
);
const me = $derived(state.seat === null ? null : state.seats[state.seat]);
const offered = $derived(
  overdue.filter(
    (seat) => !(me?.out || me?.stand_in) && (!state.club || state.shuffled || live.connected[seat]),
  ),
);
const nudged = $derived(session.reactions[state.seat ?? -1] === "nudge");
const attempt = new Attempt();
</script>

{#if slow.length && me}
  {#if !offered.length || state.status === "waiting"}
    <button
      class="button"
      aria-disabled={nudged}
      onclick={() => nudged || attempt.run(() => session.act("signal", { reaction: "nudge" }))}
    >
      {t("nudge")}
    </button>
  {/if}
  {#each offered as seat (seat)}
    <button
      class="button grow offer"
      onclick={() => attempt.run(() => session.act("stand_in", { seat }))}
      {@attach (button) => guardTaps(button)}
    >
      <span>{t("offer-stand-in", { name: namesOf(state.seats, state.seat)[seat] })}</span>
    </button>
  {/each}
  {#if attempt.error && !attempt.error.resolved}
    <Toast text={attempt.error.text} onclose={() => attempt.clear()} />
  {/if}
{/if}

<style>
  .offer {
    font-size: 0.85rem;
  }

  /* A name too long for a line is cut. */
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
