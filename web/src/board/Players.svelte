<script lang="ts">
import type { State, View } from "../api/types";
import Icon from "../ui/Icon.svelte";
import { figure, namesOf, t } from "../words/i18n";
import type { Playback } from "./playback.svelte";

/** The other seats. `connected`, `totals` and `said` are by seat. */
type Props = {
  state: State;
  playback: Playback;
  connected: boolean[];
  totals: number[];
  said: (string | undefined)[];
};
let { state, playback, connected, totals, said }: Props = $props();
const view = $derived(state.view as View);
const names = $derived(namesOf(state.seats, state.seat));
const others = $derived(
  state.seats
    .map((_, at) => (at + (state.seat ?? -1) + 1) % names.length)
    .filter((s) => s !== state.seat),
);
const moving = $derived(
  playback.behind ? playback.frames[playback.index + 1].seat : state.revealed ? -1 : view.to_move,
);
</script>

<ul class={["plain", { crowded: others.length > 2, stacked: others.length > 3, five: others.length > 4 }]} aria-label={t("players")}>
  {#each others as seat}
    {const chair = $derived(state.seats[seat])}
    {const cards = $derived((playback.behind ? playback.frame.sizes : view.hand_sizes)[seat])}
    {const opened = $derived((playback.behind ? playback.frame.opened : view.opened)[seat])}
    <li data-seat={seat} class={{ moving: seat === moving }} aria-current={seat === moving}>
      <span class="line">
        {#if seat === moving}<span class="arrow"><Icon name="play" size={12} /></span>{/if}
        <b class="name">{names[seat]}</b>
        {#if chair.stand_in}
          <Icon name="computer" size={14} /><span class="unseen">{t("stand-in")}</span>
        {:else if chair.player === "human" && !connected[seat]}
          <Icon name="offline" size={14} /><span class="unseen" data-away>{t("away")}</span>
        {/if}
        {#if chair.hints && state.seats.filter(({ player }) => player === "human").length > 1}
          <Icon name="hint" size={14} /><span class="unseen">{t("has-hints")}</span>
        {/if}
      </span>
      <span class="line facts">
        {#if chair.out && !cards}
          {t("knocked-out")}
        {:else}
          <span class="line" role="img" aria-label={t("cards", { count: cards })}>
            <Icon name="cards" size={13} /><b>{cards}</b>
          </span>
          {#if opened}
            <span class="line opened" role="img" aria-label={t("has-opened")}>
              <Icon name="check" size={13} /><span class="long">{t("has-opened")}</span>
            </span>
          {/if}
        {/if}
        <span class="score">{t("points-short", { points: figure(totals[seat]) })}</span>
      </span>
      {#if said[seat]}<span class="reaction" role="status">{said[seat]}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    gap: 4px;
    justify-content: center;
    min-width: 0;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 0;
    max-width: 20rem;
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    font-size: clamp(0.85rem, min(2.2vw, 2.3vh), 1.6rem);
    line-height: 1.3;
  }

  .moving {
    border-color: #a67c00;
    background: var(--glow-soft);
  }

  .line {
    display: flex;
    gap: 2px;
    align-items: center;
    white-space: nowrap;
  }

  li :global(svg) {
    width: 1em;
    height: 1em;
  }

  /* A name is cut at its box, and a tight line has no room for the accent of Ś or Ż. */
  .name {
    margin-block: -0.2em;
    padding-block: 0.2em;
  }

  .arrow :global(svg) {
    display: block;
    fill: currentColor;
  }

  .facts {
    flex-wrap: wrap;
    gap: 0 0.3em;
  }

  .opened {
    color: var(--good);
  }

  .opened,
  .score {
    font-size: 0.85em;
  }

  .score {
    margin-left: auto;
    color: var(--soft);
  }

  @media (max-width: 700px) {
    li:not(:only-child) .long {
      display: none;
    }

    .crowded li {
      padding: 2px 4px;
    }
  }

  @media (max-width: 700px), (max-height: 500px) and (orientation: landscape) {
    .stacked {
      flex-wrap: wrap;
      gap: 2px 4px;
    }

    .stacked li {
      flex-basis: 40%;
      padding: 0 5px;
      border-radius: 8px;
      line-height: 1.15;
    }

    .stacked .long {
      display: none;
    }
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .five li {
      flex-basis: 30%;
    }
  }

  .reaction {
    position: absolute;
    top: calc(100% + 6px);
    left: 0;
    z-index: 5;
    padding: 0.3rem 0.6rem;
    border-radius: 4px 12px 12px;
    background: var(--panel);
    box-shadow: var(--shadow);
    font-weight: 600;
  }
</style>
