<script lang="ts">
import DailyResult from "../../shared/history/DailyResult.svelte";
import { daysBetween, minutesToMidnight, streakOf } from "../../shared/history/days";
import HistoryLoader from "../../shared/history/HistoryLoader.svelte";
import { attempts, isFinished, now, playToday, today } from "../../shared/history/today";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Figures from "../../ui/Figures.svelte";
import Page from "../../ui/page/Page.svelte";
import { dailyWords, dayInWords } from "../../words/daily";
import { t } from "../../words/i18n";
import Week from "./Week.svelte";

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
  <HistoryLoader>
    <section class="panel stack">
      {#if todays && isFinished(todays)}
        {#key todays.table}<DailyResult attempt={todays} />{/key}
        <a class="button" href="/t/{todays.table}/deals/1">{t("review")}</a>
      {:else}
        <p>{dailyWords("explained")}</p>
        {#if todays}
          <a class="button primary" data-action="today" href="/t/{todays.table}">{dailyWords("go-on")}</a>
        {:else}
          <button class="button primary" data-action="today" onclick={() => starting.run(playToday)}>{dailyWords("play")}</button>
          <ErrorMessage error={starting.error} />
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
  </HistoryLoader>
</Page>

<style>
  .primary {
    min-height: 56px;
    font-size: 1.15rem;
  }
</style>
