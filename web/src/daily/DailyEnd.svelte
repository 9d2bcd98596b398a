<script lang="ts">
import Icon from "../app/Icon.svelte";
import Gathering from "../progress/Gathering.svelte";
import type { State } from "../server/types";
import Outcome from "./Outcome.svelte";
import { attempts, isFinished, streakAfter } from "./today";
import { dailyWords } from "./words";

/** What the end of a deal of the day shows to its player. */
let { state }: { state: State } = $props();
const counted = $derived(attempts().find(({ day }) => day === state.day));
</script>

{#if state.seat !== null}
  <div class="panel stack">
    <Gathering>
      {#if counted?.table === state.table && isFinished(counted)}
        <Outcome attempt={counted} />
        <a class="button" href="/today"><Icon name="flame" />{dailyWords("in-a-row", { count: streakAfter(counted) })}</a>
      {:else if counted && counted.table !== state.table}
        <p>{dailyWords("second-attempt")}</p>
      {/if}
    </Gathering>
  </div>
{/if}
