<script lang="ts">
import { untrack } from "svelte";
import { ask } from "../../backend/ask";
import { tokenFor } from "../../backend/seats";
import { Attempt } from "../../ui/attempt.svelte";
import { hrefOf } from "../../ui/browser/address";
import CopyField from "../../ui/CopyField.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Figures from "../../ui/Figures.svelte";
import { dailyWords, dayInWords } from "../../words/daily";
import { sentence, signed, t } from "../../words/i18n";
import { progressWords } from "../../words/progress";
import ClubBoards from "./ClubBoards.svelte";
import { noteGames } from "./history";
import { type DailyAttempt, streakAfter } from "./today";

/** A finished deal of the day: my score beside the expert's, and a line to share. */
let { attempt }: { attempt: DailyAttempt } = $props();
const { table, day, mine, experts } = $derived(attempt);
const comparing = new Attempt();

const compare = () =>
  comparing.run(async () => {
    const seat = { table, token: tokenFor(table) ?? "" };
    // The expert plays a whole deal, and on a new server is compiled first.
    noteGames([seat], [await ask("compare_with_expert", seat, 300)]);
  });
$effect(() => {
  if (experts === null) untrack(compare);
});

const lead = $derived((mine ?? 0) - (experts ?? 0));
const verdict = $derived(
  dailyWords(lead > 0 ? "above" : lead < 0 ? "below" : "level", { points: Math.abs(lead) }),
);
const streak = $derived(streakAfter(attempt));

/** Only the difference: either score would tell who can win the deal, and by how much. */
const line = $derived(
  [
    dailyWords("shared", { date: dayInWords(day, { dateStyle: "medium" }), verdict }),
    streak > 1 && sentence(dailyWords("in-a-row", { count: streak })),
    // An address that only this computer can reach is of no use to anyone.
    !/^(localhost|127\.|\[::1])/.test(location.hostname) &&
      new URL(hrefOf("/today"), location.href),
  ]
    .filter(Boolean)
    .join(" "),
);
</script>

<div class="stack" data-outcome={day}>
  <Figures
    figures={[
      [t("you"), signed(mine ?? 0)],
      [dailyWords("expert-here"), experts === null ? "…" : signed(experts)],
    ]}
  />
  {#if experts !== null}
    <p class={["verdict", { good: lead >= 0 }]} role="status">{sentence(verdict)}</p>
    <CopyField text={line} label={dailyWords("to-share")} />
    <p class="soft">{dailyWords("scores-explained")}</p>
  {:else if comparing.error}
    <ErrorMessage error={comparing.error} retry={compare} />
    <button class="button" onclick={compare}>{progressWords("try-again")}</button>
  {:else}
    <p role="status">{dailyWords("comparing")}</p>
  {/if}
  <ClubBoards {day} />
</div>

<style>
  [role="status"] {
    text-align: center;
  }

  .verdict {
    font-weight: 600;
  }

  .good {
    color: var(--good);
  }
</style>
