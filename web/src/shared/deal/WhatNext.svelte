<script lang="ts">
import { untrack } from "svelte";
import type { Session } from "../../backend/session";
import { startTable } from "../../backend/starting";
import { Attempt } from "../../ui/attempt.svelte";
import { playSound } from "../../ui/browser/sounds";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { reviewWords } from "../../words/review";
import { toReview } from "../history/links";
import { isSingleDeal } from "../scores/scores";
import EndMatchButton from "../seats/EndMatchButton.svelte";
import { beReady, rematch } from "../seats/readiness";
import Waiting from "../seats/Waiting.svelte";

/** The one main button at a deal's end, and the review beside it. */
type Props = { session: Session; tableSession: Session; lesson: boolean };
let { session, tableSession, lesson }: Props = $props();
const { state } = $derived(session);
const { winner } = $derived(state.results[state.results.length - 1]);
const names = $derived(namesOf(state.seats, state.seat));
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
  if (invited) untrack(() => playSound("nudge"));
});
</script>

<div class="stack next">
  <ErrorMessage error={attempt.error} />
  {#if state.status === "waiting" && !asked && !state.days}
    {const awaited = $derived(state.waiting_for.map((seat) => names[seat]).join(", "))}
    <p role="status">{awaited ? t("waiting-for", { names: awaited }) : t("paused")}</p>
  {/if}
  {#if invited}<p role="status">{t("rematch-waiting")}</p>{/if}
  <div class="row">
    {#if !lesson}
      <a class="button" href="/t/{state.table}/deals/{state.results.length}">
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

<style>
  .next {
    grid-area: next;
    justify-self: center;
    width: min(100%, 32rem);
    gap: 0.3rem;
    padding: 0.4rem 0.7rem 0.6rem;
    text-align: center;
  }

  .next :global(.button) {
    min-height: 50px;
  }

  .primary {
    font-size: 1.1rem;
  }
</style>
