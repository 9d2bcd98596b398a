<script lang="ts">
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import { figure, namesOf, ruleWords, say, t } from "../../words/i18n";
import { scoreOf } from "../scores/scores";
import type { Controls } from "./controls.svelte";

let { controls }: { controls: Controls } = $props();
const { turn, playback, session, guide } = $derived(controls);
const { draft, view } = $derived(turn);
const { state } = $derived(session);
const names = $derived(namesOf(state.seats, state.seat));
const acting = $derived(turn.mine && !playback.behind && !turn.thrown);
const turnTime = $derived(session.live.turn_time + (session.live.paused ? 0 : session.elapsed));
const secondsLeft = $derived(state.clock ? Math.max(0, Math.ceil(state.clock - turnTime)) : null);

const told = $derived.by((): { who?: string; text: string } => {
  const { frame, frames, index } = playback;
  if (!playback.settled && frame.step && frame.seat !== view.seat) {
    const steps = frames.slice(0, index + 1).filter((other) => other.turn === frame.turn).length;
    const { turn: text, taken } = view.history[frame.turn];
    return { who: names[frame.seat], text: turnInWords(text.split("; ")[steps - 1], taken) };
  }
  if (playback.behind && frames[index + 1].seat === view.seat) return { text: "" };
  if (playback.behind) return { who: names[frames[index + 1].seat], text: t("is-playing") };
  if (turn.thrown || view.phase === "over") return { text: "" };
  if (session.live.paused && state.seats[view.to_move].stand_in) return { text: t("paused") };
  if (!turn.mine) {
    if (state.one_device && state.waiting_for.length)
      return { who: names[view.to_move], text: t("is-next") };
    const warming = session.live.warming && !state.waiting_for.length;
    return { who: names[view.to_move], text: t(warming ? "is-warming" : "is-playing") };
  }
  const guidance = guide?.says(turn);
  if (guidance) return { text: say(guidance) };
  if (!turn.started) return { text: t("prompt-start") };
  const { take, clean_run } = view.rules;
  const owed = [
    draft.points > 0 && !draft.opened && draft.lacks && t("owes-opening", { lacks: draft.lacks }),
    draft.needs_meld && ruleWords(`take.${take}.owed`, { card: turn.taken ?? "" }),
    draft.jokers_owed > 0 && t("owes-joker"),
  ].filter(Boolean);
  if (owed.length) return { text: owed.join(" ") };
  if (controls.gathering) return { text: t("prompt-gather") };
  if (controls.accepting.some(Boolean)) return { text: t("prompt-add") };
  if (draft.hand.length === 1) return { text: t("prompt-last") };
  return { text: t(draft.opened ? "prompt-play" : clean_run ? "prompt-open-run" : "prompt-open") };
});
</script>

<div class={["prompt", { acting, refused: turn.error }]} data-zone="prompt">
  {#if turn.error}
    <p role="alert"><Prose text={turn.error.text} /></p>
  {:else}
    <p aria-live={acting ? "polite" : "off"}>
      {#if told.who}<b class="name"><bdi>{told.who}</bdi></b>{/if}
      <Prose text={told.text} played={!!told.who} />
    </p>
  {/if}
  {#if view.seat !== null && !guide && !turn.error || secondsLeft !== null || draft.points}
    <div class="facts">
      {#if view.seat !== null && !view.opened[view.seat] && turn.started}
        <meter min="0" max={view.rules.opening} value={draft.points} aria-label={ruleWords("opening")}></meter>
        <b data-opening>{draft.points} / {view.rules.opening}</b>
      {:else if view.seat !== null && state.seats[view.seat].stand_in}
        <strong>{t("stand-in-mine")}</strong>
      {:else if view.seat !== null && !guide}
        <span>{t("my-score", { points: figure(scoreOf(state, view.seat, !playback.settled)) })}</span>
      {/if}
      {#if secondsLeft !== null && state.waiting_for.length && !playback.behind}
        <b class="clock" role="timer">{t("seconds", { seconds: secondsLeft })}</b>
      {/if}
    </div>
  {/if}
</div>

<style>
  .prompt {
    display: grid;
    grid-area: prompt;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 66px;
    margin: 4px 5px 0 4px;
    padding: 2px 8px;
    border-radius: 10px;
    font-size: clamp(0.875rem, min(2.3vw, 2.2vh), 1.3rem);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .prompt {
      min-height: 58px;
      margin: 3px 5px 3px 0;
    }
  }

  .acting {
    background: var(--glow-soft);
  }

  .refused {
    background: var(--bad-soft);
    color: var(--bad);
    font-weight: 600;
  }

  .facts {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    font-size: 0.9em;
  }

  .facts span {
    color: var(--soft);
  }

  meter {
    flex: 0 1 12rem;
    min-width: 0;
  }

  .facts b {
    white-space: nowrap;
  }

  .name {
    display: inline-block;
    max-width: 100%;
    vertical-align: bottom;
  }

  .clock {
    margin-left: auto;
  }
</style>
