<script lang="ts">
import { untrack } from "svelte";
import type { LiveTable } from "../../backend/live-table.svelte";
import { dealOf } from "../../board/playback.svelte";
import Deal from "../../shared/deal/Deal.svelte";
import LoadingPage from "../../ui/page/LoadingPage.svelte";
import { CatchingUp } from "./catching-up.svelte";
import OneDevice from "./OneDevice.svelte";
import Watching from "./Watching.svelte";

/** A table that has been dealt. `joinedIn` is the deal that was under way when the page opened. */
let { table, joinedIn }: { table: LiveTable; joinedIn: number } = $props();
const session = untrack(() => new CatchingUp(table));
const state = $derived(session.shown);
const deal = $derived(state ? dealOf(state) : -1);
/** That deal is shown as it stands, but at a slow table from my last turn on. */
const fromStart = $derived.by(() => {
  const isBack = state?.days && state.seats[state.seat ?? -1]?.out === false;
  return (deal !== joinedIn || !!isBack) && !state?.ended;
});
</script>

{#if !state}
  <LoadingPage />
{:else if state.one_device && state.seat === 0}
  {#key deal}<OneDevice session={table} {fromStart} />{/key}
{:else}
  {#key `${deal} ${state.seat}`}
    <Deal {session} {fromStart} fromTurn={session.turnsSeen} onshown={(turns) => session.noteShown(turns)}>
      {#snippet seatless()}
        {#if !state.one_device}<Watching session={table} />{/if}
      {/snippet}
    </Deal>
  {/key}
{/if}
