<script lang="ts">
import { dayAfter } from "../../shared/history/days";
import Icon from "../../ui/Icon.svelte";
import { dailyWords, dayInWords } from "../../words/daily";

/** The seven days up to `last`, with those that are `finished` ticked. */
let { last, finished }: { last: string; finished: string[] } = $props();
</script>

<ol class="plain">
  {#each { length: 7 }, place}
    {const day = $derived(dayAfter(last, place - 6))}
    {const done = $derived(finished.includes(day))}
    <li class={{ done, last: day === last }}>
      <span class="mark">{#if done}<Icon name="check" size={18} />{/if}</span>
      <small class="soft">{dayInWords(day, { weekday: "short" })}</small>
      <span class="unseen">{dailyWords(done ? "played" : "not-played")}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }

  li {
    display: grid;
    justify-items: center;
  }

  .mark {
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    border: 2px solid var(--line);
    border-radius: 50%;
  }

  .last .mark,
  .done .mark {
    border-color: var(--main);
  }

  .done .mark {
    background: var(--main);
    color: var(--on-main);
  }
</style>
