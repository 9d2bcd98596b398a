<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { namesOf } from "../app/i18n";
import { guardTaps } from "../app/taps";
import type { Session } from "../server/session";
import Deal from "./Deal.svelte";
import { Device } from "./device.svelte";
import { sharingWords } from "./sharing";

/** A deal for people who pass one device round. Between turns it shows the table, and no hand. */
let { session, fromStart }: { session: Session; fromStart: boolean } = $props();
const device = untrack(() => new Device(session));
const { shown, next } = $derived(device);
const name = $derived(next === undefined ? "" : namesOf(device.state.seats, null)[next]);
const attempt = new Attempt();

// Showing a hand and discarding are under the same thumb.
$effect(() => {
  if (shown || name) guardTaps();
});
</script>

<svelte:document onvisibilitychange={() => document.hidden && device.hide()} />

{#if shown}
  <Deal session={shown} keeper={session} fromStart={false} onhide={() => device.hide()} />
{:else}
  <Deal session={device} keeper={session} {fromStart} fromTurn={device.seen}>
    {#snippet seatless()}
      <div class="panel stack" data-zone="cover">
        <!-- The focus is kept off the button, or a second Enter on Discard would press it. -->
        <h2 tabindex="-1" aria-live="polite" {@attach (heading) => heading.focus()}>{name ? sharingWords("pass-to", { name }) : sharingWords("cards-hidden")}</h2>
        <Failure trouble={attempt.trouble} />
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
