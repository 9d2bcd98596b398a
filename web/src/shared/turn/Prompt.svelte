<script lang="ts">
import Prose from "../../cards/Prose.svelte";
import { store } from "../../store/store";
import Name from "../../ui/Name.svelte";
import { ruleWords, say, t, timeLeft } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { type Controls, KNOWS_THE_GAME } from "./controls.svelte";

let { controls }: { controls: Controls } = $props();
const { turn, hand, playback, session, guide } = $derived(controls);
const { draft, view } = $derived(turn);
const { state, live } = $derived(session);
const names = $derived(namesOf(state.seats, state.seat));
const acting = $derived(turn.mine && !playback.behind && !turn.thrown);
const isNew = store.turnsPlayed.get() < KNOWS_THE_GAME;

const clock = $derived.by(() => {
  if (state.status !== "playing" || !state.waiting_for.length) return "";
  if (live.turn_left) return t("time-left", { time: timeLeft(live.turn_left - session.elapsed) });
  const used = live.turn_time + (live.paused ? 0 : session.elapsed);
  return state.clock ? t("seconds", { seconds: Math.max(0, Math.ceil(state.clock - used)) }) : "";
});

/** Toward the opening: what I have laid in this turn, and the melds that are still in my hand. */
const points = $derived.by(() => {
  if (view.seat === null || view.opened[view.seat] || !view.hand.length) return null;
  // With no groups, only what has been laid is counted.
  if (!hand.isGrouped && !draft.points) return null;
  return hand.groups.reduce((sum, group) => sum + group.points, draft.points);
});

function aboutOthers(): { who?: string; text: string } {
  const mover = playback.behind ? playback.frames[playback.index + 1].seat : view.to_move;
  const [who, chair] = [names[mover], state.seats[mover]];
  if (mover === view.seat || (view.phase === "over" && !playback.behind)) return { text: "" };
  if (playback.behind) return { who, text: t("is-playing") };
  if (live.paused && chair.stand_in) return { text: t("paused") };
  if (!state.waiting_for.length)
    return { who, text: t(live.warming ? "is-warming" : "is-playing") };
  if (state.one_device || (state.days && !live.connected[mover]))
    return { who, text: t("is-next") };
  return { who, text: t(live.connected[mover] ? "is-playing" : "is-away") };
}

function aboutMyTurn(): string {
  const guidance = guide?.says(turn);
  if (guidance) return say(guidance);
  if (!turn.started) return t(isNew ? "prompt-start" : "your-turn");
  const { take, clean_run } = view.rules;
  const owed = [
    draft.points > 0 && !draft.opened && draft.lacks && t("owes-opening", { lacks: draft.lacks }),
    draft.needs_meld && ruleWords(`take.${take}.owed`, { card: turn.taken ?? "" }),
    draft.jokers_owed > 0 && t("owes-joker"),
  ].filter(Boolean);
  if (owed.length) return owed.join(" ");
  if (controls.gathering) return t("prompt-gather");
  if (controls.accepting.some(Boolean)) return t("prompt-add");
  if (draft.hand.length === 1) return t("prompt-last");
  if (controls.layable.length && !draft.opened) return t("prompt-can-open");
  const lacksRun = !draft.opened && clean_run && (points ?? 0) >= view.rules.opening;
  if (!isNew && !lacksRun) return t("your-turn");
  if (draft.opened) return t("prompt-play");
  return t(
    hand.sort === "melds" && !lacksRun
      ? "prompt-discard"
      : clean_run
        ? "prompt-open-run"
        : "prompt-open",
  );
}

const told = $derived(acting ? { text: aboutMyTurn() } : aboutOthers());
</script>

<div class={["prompt", { acting }]} data-zone="prompt">
  {#if turn.error}
    <p class="refused" role="alert"><Prose text={turn.error.text} /></p>
  {:else}
    <p aria-live={acting ? "polite" : "off"}>
      {#if told.who}<Name name={told.who} />{/if}
      <Prose text={told.text} />
    </p>
  {/if}
  <div class="facts">
    {#if view.seat !== null && state.seats[view.seat].stand_in}
      <strong>{t("stand-in-mine")}</strong>
    {:else if points !== null}
      {const { opening } = $derived(view.rules)}
      <span class="bar" role="meter" aria-valuemax={opening} aria-valuenow={Math.min(opening, points)} aria-label={ruleWords("opening")}>
        <span style:scale="{Math.min(1, points / opening)} 1"></span>
      </span>
      <span data-opening>{t(points < opening ? "toward-opening" : "enough-to-open", { points, opening })}</span>
    {/if}
    {#if clock}<span class="clock" role="timer">{clock}</span>{/if}
  </div>
</div>

<style>
  .prompt {
    display: grid;
    grid-area: prompt;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 2.6em;
    padding: 2px 8px;
    font-size: clamp(0.875rem, min(2.3vw, 2.3vh), 1.25rem);
    line-height: 1.2;
    text-align: var(--prompt-align, start);
  }

  .acting p {
    color: var(--good);
    font-weight: 700;
  }

  p.refused {
    padding: 2px 6px;
    border-radius: 8px;
    background: var(--bad-soft);
    color: #fff;
    font-weight: 600;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
    justify-content: var(--prompt-align, start);
    color: var(--soft);
    font-size: 0.92em;
  }

  .bar {
    flex: 0 1 clamp(1.5rem, 100% - 12em, 8rem);
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: #0006;
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--glow);
    transform-origin: left;
  }

  .clock {
    padding: 0 0.5em;
    border-radius: 1em;
    background: #0004;
    color: var(--text);
    font-weight: 700;
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .prompt {
      position: relative;
      min-height: 0;
      padding: 0 4px 0 0;
      font-size: 0.8rem;
      line-height: 1.1;
    }

    /* A long text lies over the felt, since the buttons below must stay where they are. */
    p.refused {
      position: absolute;
      inset: 0 4px auto auto;
      z-index: 3;
      width: max-content;
      max-width: 10.5rem;
      pointer-events: none;
    }
  }
</style>
