<script lang="ts">
import type { State } from "../../api/types";
import Icon from "../../ui/Icon.svelte";
import { dailyWords } from "../../words/daily";
import DailyResult from "./DailyResult.svelte";
import HistoryLoader from "./HistoryLoader.svelte";
import { attempts, isFinished, streakAfter } from "./today";

/** What the end of a deal of the day shows to its player. */
let { state }: { state: State } = $props();
const counted = $derived(attempts().find(({ day }) => day === state.day));
</script>

{#if state.seat !== null}
  <div class="panel stack">
    <HistoryLoader>
      {#if counted?.table === state.table && isFinished(counted)}
        <DailyResult attempt={counted} />
        <a class="button" href="/today"><Icon name="flame" />{dailyWords("in-a-row", { count: streakAfter(counted) })}</a>
      {:else if counted && counted.table !== state.table}
        <p>{dailyWords("second-attempt")}</p>
      {/if}
    </HistoryLoader>
  </div>
{/if}
