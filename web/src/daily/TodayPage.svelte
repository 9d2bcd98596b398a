<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import Figures from "../progress/Figures.svelte";
import Gathering from "../progress/Gathering.svelte";
import { daysBetween, minutesToMidnight, streakOf } from "./days";
import Outcome from "./Outcome.svelte";
import { attempts, isFinished, now, playToday, today } from "./today";
import Week from "./Week.svelte";
import { dailyWords, dayInWords } from "./words";

const starting = new Attempt();
const day = $derived(today().day);
const all = $derived(attempts());
const finished = $derived(all.filter(isFinished));
const todays = $derived(all.find((attempt) => attempt.day === day));
const leftOver = $derived(
  all.filter((other) => other !== todays && !isFinished(other) && daysBetween(other.day, day) < 3),
);
const streak = $derived(streakOf(finished, today()));
const wait = $derived(minutesToMidnight(now()));
</script>

<Page title={dailyWords("title")}>
  <hgroup>
    <h1>{dailyWords("title")}</h1>
    <p class="soft" data-day={day}>{dayInWords(day, { dateStyle: "full" })}</p>
  </hgroup>
  <Gathering>
    <section class="panel stack">
      {#if todays && isFinished(todays)}
        {#key todays.table}<Outcome attempt={todays} />{/key}
        <a class="button" href="/t/{todays.table}/deals/1">{t("review")}</a>
      {:else}
        <p>{dailyWords("explained")}</p>
        {#if todays}
          <a class="button primary" data-action="today" href="/t/{todays.table}">{dailyWords("go-on")}</a>
        {:else}
          <button class="button primary" data-action="today" onclick={() => starting.run(playToday)}>{dailyWords("play")}</button>
          <Failure trouble={starting.trouble} />
        {/if}
        <p class="soft">{dailyWords("terms")}</p>
      {/if}
      {#each leftOver as other (other.table)}
        <a class="button" href="/t/{other.table}">{dailyWords("finish", { date: dayInWords(other.day) })}</a>
      {/each}
    </section>
    <section class="panel stack" data-streak={streak.current}>
      <Figures
        figures={[
          [dailyWords("streak"), streak.current],
          [dailyWords("best-streak"), streak.best],
          [dailyWords("days-played"), finished.length],
        ]}
      />
      <Week last={day} finished={finished.map((attempt) => attempt.day)} />
      <p class="soft">
        {dailyWords("streak-explained")}
        {dailyWords(wait < 60 ? "next-soon" : "next", { hours: Math.floor(wait / 60), minutes: wait % 60 })}
      </p>
    </section>
    <p class="soft">{dailyWords("no-shuffle")}</p>
  </Gathering>
</Page>

<style>
  .primary {
    min-height: 56px;
    font-size: 1.15rem;
  }
</style>
