<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import { namesOf, t } from "../app/i18n";
import Toast from "../app/Toast.svelte";
import type { Session } from "../server/session";
import type { Action } from "../server/types";

/** What the others can do about someone who keeps them waiting. */
let { session }: { session: Session } = $props();
const { state, live } = $derived(session);
const slow = $derived(
  state.waiting_for.filter((seat) => seat !== state.seat && state.seats[seat].name),
);
const attempt = new Attempt();
const act = (action: Action) => attempt.run(() => session.act(action));
</script>

{#if slow.length && state.seat !== null}
  {#if session.waited < live.patience || state.status === "waiting"}
    <button
      class="button"
      aria-disabled={session.signs[state.seat] === "nudge"}
      onclick={() => session.signs[state.seat ?? 0] === "nudge" || act({ do: "signal", sign: "nudge" })}
    >
      {t("nudge")}
    </button>
  {/if}
  {#if session.waited >= live.patience}
    {#each slow as seat}
      {const { votes } = $derived(state.seats[seat])}
      <button class="button grow vote" onclick={() => act({ do: "vote", seat })}>
        {votes.includes(state.seat) ? t("voted") : t("vote", { name: namesOf(state.seats, state.seat)[seat] })}
        {#if votes.length}({votes.length}){/if}
      </button>
    {/each}
  {/if}
  {#if attempt.trouble && !attempt.trouble.passed}
    <Toast text={attempt.trouble.text} onclose={() => attempt.clear()} />
  {/if}
{/if}

<style>
  .vote {
    font-size: 0.85rem;
  }
</style>
