<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import Deal from "../../shared/deal/Deal.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { namesOf } from "../../words/players";
import { sharingWords } from "../../words/sharing";
import { Device } from "./one-device.svelte";

/** A deal for people who pass one device round. Between turns it shows the table, and no hand. */
let { session, fromStart }: { session: Session; fromStart: boolean } = $props();
const device = untrack(() => new Device(session));
const { shown, next } = $derived(device);
const name = $derived(next === undefined ? "" : namesOf(device.state.seats, null)[next]);
const attempt = new Attempt();

// The button that shows a hand is where Discard is, so a double tap must not press both.
$effect(() => {
  if (shown || name) guardTaps();
});
</script>

<svelte:document onvisibilitychange={() => document.hidden && device.hide()} />

{#if shown}
  <Deal session={shown} tableSession={session} fromStart={false} onhide={() => device.hide()} />
{:else}
  <Deal session={device} tableSession={session} {fromStart} fromTurn={device.seen}>
    {#snippet seatless()}
      <div class="panel stack" data-zone="cover">
        <!-- The focus is kept off the button, or a second Enter on Discard would press it. -->
        <h2 tabindex="-1" aria-live="polite" {@attach (heading) => heading.focus()}>{name ? sharingWords("pass-to", { name }) : sharingWords("cards-hidden")}</h2>
        <ErrorMessage error={attempt.error} />
        {#if next !== undefined}
          <button class="button primary" data-action="show" onclick={() => attempt.run(() => device.show(next))}>
            {sharingWords("show-cards", { name })}
          </button>
        {/if}
      </div>
    {/snippet}
  </Deal>
{/if}

<style>
  div {
    align-content: center;
    min-height: min(8rem, 25vh);
    overflow-wrap: anywhere;
    text-align: center;
  }

  h2 {
    min-height: 3rem;
    font-size: 1.15rem;
  }

  /* Above the heading, and so clear of where Discard was: a late second tap must show no hand. */
  .button {
    order: -1;
    min-height: 52px;
  }
</style>
