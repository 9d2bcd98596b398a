<script lang="ts">
import { untrack } from "svelte";
import type { Shapes, View } from "../../api/types";
import { verdictOn } from "../../backend/fairness/observing";
import type { Session } from "../../backend/session";
import { mayMove } from "../../board/motion";
import Cards from "../../cards/Cards.svelte";
import Prose from "../../cards/Prose.svelte";
import { playSound } from "../../ui/browser/sounds";
import Face from "../../ui/Face.svelte";
import { say, t } from "../../words/i18n";
import { faceAt, namesOf } from "../../words/players";
import DailyEnd from "../history/DailyEnd.svelte";
import ScoreSheet from "../scores/ScoreSheet.svelte";
import Confetti from "./Confetti.svelte";
import Fairness from "./Fairness.svelte";
import FinalHand from "./FinalHand.svelte";
import { headlineOf } from "./headline";
import NextLevel from "./NextLevel.svelte";
import WhatNext from "./WhatNext.svelte";

type Props = { session: Session; tableSession: Session; lesson: boolean };
let { session, tableSession, lesson }: Props = $props();
const { state } = $derived(session);
const view = $derived(state.view as View);
const { hands, story } = $derived(state.revealed as Shapes["Revealed"]);
const { winner, penalties } = $derived(state.results[state.results.length - 1]);
const names = $derived(namesOf(state.seats, state.seat));
const { title, detail, stars, triumph } = $derived(headlineOf(state));
const me = $derived(state.seat);
const isDecided = $derived(state.status === "finished" && state.results.length > 1);
/** The winner is listed only where there is a score to show. */
const listed = $derived(
  [...names.keys()]
    .filter(
      (seat) =>
        hands[seat].length ||
        penalties[seat] ||
        (seat === winner && state.results.length > 1) ||
        isDecided,
    )
    .sort((one, other) =>
      isDecided
        ? state.score.places[one] - state.score.places[other]
        : Number(other === me) - Number(one === me) ||
          (penalties[one] ?? 0) - (penalties[other] ?? 0),
    ),
);

/** A spectator, and people who share a device, cheer whoever has won. */
const cheers = untrack(() => stars.length > 0 && (me === null || stars.includes(me)));
const confetti = untrack(() => (cheers && mayMove() ? (triumph ? 90 : 30) : 0));
untrack(() => stars.length && playSound(cheers ? (triumph ? "triumph" : "won") : "lost"));

function pop(faces: HTMLElement) {
  const growing = [{ transform: "scale(0.2)" }, { transform: "scale(1.2)" }, { transform: "none" }];
  if (untrack(mayMove)) faces.animate(growing, { duration: 500, easing: "ease-out" });
}

function skip() {
  const running = document.querySelector("[data-zone=result]")?.getAnimations({ subtree: true });
  for (const animation of running ?? []) animation.finish();
}
</script>

<svelte:window onpointerdown={skip} onkeydown={skip} />

<section data-zone="result" aria-labelledby="ending">
  {#if confetti}<Confetti pieces={confetti} />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="group" aria-labelledby="ending">
    <div class="stack">
      <div class={["banner", { cheers, triumph }]}>
        <div class="stars" {@attach pop}>
          {#each stars as seat}<Face face={faceAt(state.seats[seat], seat) ?? "🏆"} />{/each}
          {#if detail}<span class="cup" aria-hidden="true">🏆</span>{/if}
        </div>
        <div>
          <h2 id="ending" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h2>
          {#if detail}<p class="soft">{detail}</p>{/if}
          {#if story && !lesson && !detail}<p class="soft" data-story><Prose text={say(story)} /></p>{/if}
        </div>
      </div>
      {#if me !== null && state.seats[me].out}
        {const { totals, places } = $derived(state.score)}
        <p class="notice" role="status" data-out>{t("out-of-match-mine", { total: totals[me], place: places[me], count: names.length })}</p>
      {/if}
      {#if winner === null && !state.day}<p class="notice">{t(view.stock_size ? "void-turns" : "void-stock")}</p>{/if}
      {#if lesson}<p>{t("lesson-done")}</p>{/if}
      {#if state.day}<DailyEnd {state} />{/if}
      {#if state.ended}<p class="notice" role="status">{t("ended-early")}</p>{/if}
      {#if state.kind === "match" && verdictOn(state).startsWith("wrong")}<Fairness {state} />{/if}
      <div class="hands">
        {#each listed as seat, place}
          <FinalHand table={state} {seat} name={names[seat]} delay={300 + 450 * place} {isDecided} />
        {/each}
      </div>
      {#if state.kind === "match" && state.status === "finished" && me === 0}<NextLevel table={state} />{/if}
      {#if state.kind === "match" && (state.results.length > 1 || state.earlier.matches)}
        <div class="panel paper stack"><ScoreSheet {state} /></div>
      {/if}
      {#if state.club}<a class="button" href="/c/{state.club}">{t("to-club")}</a>{/if}
      <div class="row melds">
        {#each view.table as meld, place}
          <Cards words={meld.split("-")} width={25} locked={state.locked[place]} />
        {/each}
      </div>
    </div>
  </div>
  <WhatNext {session} {tableSession} {lesson} />
</section>

<style>
  section {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
    grid-template: "scroll" minmax(0, 1fr) "next" auto / minmax(0, 36rem);
    justify-content: center;
    min-height: 0;
  }

  .scroll {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 0.7rem 0.6rem;
    overflow: hidden auto;
  }

  .scroll > .stack {
    margin-block: auto;
  }

  .banner {
    --face: clamp(48px, 10vh, 104px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.6rem 0 0.2rem;
    text-align: center;
  }

  .stars {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
  }

  .cheers .stars > :global(:not(.cup)) {
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 14px #ffc83d;
  }

  .cup {
    font-size: calc(var(--face) * 0.6);
  }

  h2 {
    font-size: clamp(1.4rem, 4vh, 2.2rem);
    font-weight: 800;
    line-height: 1.15;
  }

  .cheers h2 {
    color: var(--good);
  }

  .notice {
    padding: 0.4rem;
    border-radius: var(--round);
    background: var(--panel);
    text-align: center;
  }

  .hands {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  .melds {
    justify-content: center;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    section {
      grid-row-start: 1;
      grid-template: "scroll next" minmax(0, 1fr) / minmax(0, 1fr) 172px;
      pointer-events: none;
    }

    section > :global(:not([data-confetti])) {
      pointer-events: auto;
    }

    section > :global(.next) {
      align-self: end;
      padding-left: 0;
    }

    section :global(.next .button) {
      flex: 1 0 100%;
    }

    .banner {
      --face: 44px;
      display: flex;
      gap: 0.7rem;
      align-items: center;
      text-align: start;
    }
  }
</style>
