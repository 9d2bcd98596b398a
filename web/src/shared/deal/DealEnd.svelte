<script lang="ts">
import { untrack } from "svelte";
import type { Shapes, View } from "../../api/types";
import type { Session } from "../../backend/session";
import { startTable } from "../../backend/starting";
import Cards from "../../cards/Cards.svelte";
import Prose from "../../cards/Prose.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { chime } from "../../ui/browser/alerts";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { dailyWords } from "../../words/daily";
import { figure, namesOf, say, t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
import DailyEnd from "../history/DailyEnd.svelte";
import { toReview } from "../history/links";
import ScoreSheet from "../scores/ScoreSheet.svelte";
import { endingWords, isSingleDeal, rebuysAfter } from "../scores/scores";
import EndMatchButton from "../seats/EndMatchButton.svelte";
import { beReady, rematch } from "../seats/readiness";
import Waiting from "../seats/Waiting.svelte";
import RecordLink from "../sharing/RecordLink.svelte";
import Fairness from "./Fairness.svelte";

type Props = { session: Session; tableSession: Session; lesson: boolean };
let { session, tableSession, lesson }: Props = $props();
const { state } = $derived(session);
const view = $derived(state.view as View);
const { hands, sums, story } = $derived(state.revealed as Shapes["Revealed"]);
const { winner, ending, penalties } = $derived(state.results[state.results.length - 1]);
const names = $derived(namesOf(state.seats, state.seat));
const champions = $derived(names.filter((_, seat) => state.score.places[seat] === 1).join(", "));
const chair = $derived(state.seat === null ? null : state.seats[state.seat]);
const away = $derived(chair?.stand_in && !chair.out);
const seated = $derived(tableSession.state.seat !== null);
const asked = $derived(
  state.waiting_for.some((seat) => seat === state.seat || (seated && state.one_device)),
);
const attempt = new Attempt();

// A spectator's screen, such as a television, may be unattended, so it follows a rematch itself.
const rematchedBefore = untrack(() => state.rematch);
$effect(() => {
  if (!seated && state.rematch && !rematchedBefore)
    void untrack(() => attempt.run(() => rematch(session, false)));
});

// Nudges are sent to the new table and do not arrive here, so the invitation itself chimes.
const invited = $derived(
  state.seat !== null && !!state.rematch && !rematchedBefore && !attempt.busy,
);
$effect(() => {
  if (invited) untrack(() => chime("nudge"));
});

const rebuys = $derived(rebuysAfter(state, state.results.length - 1));
/** The others whom this deal knocked out. At the end, that is all but the winner. */
const leaving = $derived(
  state.status === "finished"
    ? []
    : state.score.out.filter((seat) => seat !== state.seat && penalties[seat] !== null),
);

function sumOf({ cards, extras, total }: Shapes["Penalty"]): string {
  const bracketed = cards.length > 1 && extras[0]?.key === "rules.sum-doubled";
  const held = bracketed ? `(${cards.join(" + ")})` : cards.join(" + ");
  return `${[held, ...extras.map(say)].join(" ")} = ${figure(total)}`;
}

const headline = $derived(endingWords({ winner, ending }, names, state.seat));
</script>

<section data-zone="result" aria-labelledby="ending">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="group" aria-labelledby="ending">
    <div class="stack">
      <h2 id="ending" tabindex="-1" {@attach (heading) => heading.focus()}>{headline}</h2>
      {#if chair?.out}
        {const { totals, places } = $derived(state.score)}
        {const me = $derived(state.seat as number)}
        <p class="rebuy" role="status" data-out>{t("out-of-match-mine", { total: totals[me], place: places[me], count: names.length })}</p>
      {/if}
      {#if winner === null && !state.day}<p>{t(view.stock_size ? "void-turns" : "void-stock")}</p>{/if}
      {#if story && !lesson}<p class="soft" data-story><Prose text={say(story)} /></p>{/if}
      {#if lesson}<p>{t("lesson-done")}</p>{/if}
      {#if state.day}<DailyEnd {state} />{/if}
      {#if state.ended}<p class="rebuy" role="status">{t("ended-early")}</p>{/if}
      {#if state.status === "finished" && !isSingleDeal(state) && state.match.played}
        <p class="champion">{t("match-won", { names: champions })}</p>
      {/if}
      {#each rebuys as { seat, passed, total }}
        <p class="rebuy" role="status" data-rebuy>
          {t(seat === state.seat ? "rebought-mine" : "rebought", { name: names[seat], passed, total: figure(total) })}
          {t("rebuys-remaining", { count: state.match.rebuys - state.score.rebuys[seat] })}
        </p>
      {/each}
      {#each leaving as seat}
        <p class="rebuy" role="status" data-out>{t("goes-out-of-match", { name: names[seat] })}</p>
      {/each}
      {#each hands as hand, seat}
        {#if hand.length || penalties[seat]}
          <div class="panel stack hand" data-sum={seat}>
            <div class="sum">
              <b class="name">{names[seat]}</b>
              <b>{figure(t("points", { points: penalties[seat] ?? 0 }))}</b>
            </div>
            {#if hand.length}<Cards words={hand} width={hand.length > 9 ? 23 : 33} />{/if}
            {#if winner !== null}
              <p class="soft">
                {#if hand.length > 1 || sums[seat].extras.length}{sumOf(sums[seat])}{/if}
                {#if state.seats[seat].out}<b>{t("knocked-out")}</b>{/if}
              </p>
            {/if}
          </div>
        {/if}
      {/each}
      {#if state.kind === "match"}
        <ScoreSheet {state} />
        {#if state.club}<a class="button" href="/c/{state.club}">{t("to-club")}</a>{/if}
        <Fairness {state} />
        <RecordLink table={state.table} />
      {:else if state.day}
        <p class="soft">{dailyWords("no-shuffle")}</p>
        <RecordLink table={state.table} />
      {/if}
      {#if view.table.length}
        <div class="row">
          {#each view.table as meld, place}
            <Cards words={meld.split("-")} width={23} locked={state.locked[place]} />
          {/each}
        </div>
      {/if}
    </div>
  </div>
  <div class="stack next">
    <ErrorMessage error={attempt.error} />
    {#if state.status === "waiting" && !asked && !state.days}
      {const awaited = $derived(state.waiting_for.map((seat) => names[seat]).join(", "))}
      <p role="status">{awaited ? t("waiting-for", { names: awaited }) : t("paused")}</p>
    {/if}
    {#if invited}<p role="status">{t("rematch-waiting")}</p>{/if}
    <div class="row">
      {#if !lesson}
        <a class="button grow" href="/t/{state.table}/deals/{state.results.length}">
          {state.practised ? reviewWords("review-practice") : t("review")}
        </a>
      {/if}
      {#if lesson}
        <button
          class="button primary grow"
          onclick={() => attempt.run(() => startTable("create_table", { seats: ["human", "easy"] }))}
        >
          {t("play-for-real")}
        </button>
      {:else if state.practised}
        {const { href, label } = $derived(toReview(state.practised))}
        <a class="button primary grow" {href}>{label}</a>
      {:else if state.kind !== "match"}
        <a class="button primary grow" href="/">{t("home")}</a>
      {:else if state.status === "finished" && (seated || state.invites)}
        <button class="button primary grow" onclick={() => attempt.run(() => rematch(tableSession))}>
          {t(!seated ? "join-next" : state.rematch ? "join-rematch" : isSingleDeal(state) ? "play-again" : "rematch")}
        </button>
      {:else if state.days && state.status === "waiting" && seated && !away}
        <button class="button primary grow" onclick={() => session.goOn?.()}>{t("next-deal")}</button>
      {:else if away || asked}
        <button class="button primary grow" onclick={() => attempt.run(() => beReady(tableSession))}>
          {t(away ? "take-seat-back" : winner === null ? "deal-again" : "next-deal")}
        </button>
      {:else if chair?.out && !chair.left && session.live.paused}
        <EndMatchButton {session} />
      {:else}
        <Waiting {session} />
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
    grid-template: minmax(0, auto) auto / minmax(0, 40rem);
    place-content: start center;
    min-height: 0;
  }

  .scroll {
    padding: 0.6rem 0.7rem;
    overflow-y: auto;
  }

  h2 {
    font-size: 1.45rem;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .champion,
  .rebuy {
    padding: 0.5rem;
    border-radius: 10px;
    background: var(--glow-soft);
    text-align: center;
  }

  .champion {
    font-weight: 700;
  }

  .hand {
    gap: 0.3rem;
    padding: 0.5rem 0.6rem;
  }

  .sum {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    white-space: nowrap;
  }

  .next {
    gap: 0.3rem;
    padding: 0.5rem 0.7rem;
    border-top: 1px solid var(--line);
  }
</style>
