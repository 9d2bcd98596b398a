<script lang="ts">
import type { State } from "../api/types";
import { t } from "../words/i18n";
import { namesOf } from "../words/players";
import type { Playback } from "./playback.svelte";
import Seat from "./Seat.svelte";

/** The other seats, clockwise from mine. `connected`, `totals` and `said` are by seat. */
type Props = {
  state: State;
  playback: Playback;
  connected: boolean[];
  totals: number[] | null;
  said: (string | undefined)[];
  onseat: (seat: number) => void;
};
let { state, playback, connected, totals, said, onseat }: Props = $props();
const names = $derived(namesOf(state.seats, state.seat));
const others = $derived(
  state.seats
    .map((_, at) => (at + (state.seat ?? -1) + 1) % names.length)
    .filter((seat) => seat !== state.seat),
);
const sides = $derived(
  others.length > 2
    ? { left: others.slice(0, 1), top: others.slice(1, -1), right: others.slice(-1) }
    : { top: others },
);
</script>

<div class={["players", { one: others.length === 1, two: others.length === 2, crowded: others.length > 2, five: others.length > 4 }]} role="group" aria-label={t("players")}>
  {#each Object.entries(sides) as [side, seats]}
    <div class={side}>
      {#each seats as seat (seat)}
        {const away = $derived(state.seats[seat].player === "human" && !connected[seat] && !state.days)}
        <Seat {state} {playback} {seat} name={names[seat]} {away} total={totals?.[seat] ?? null} said={said[seat]} onclick={() => onseat(seat)} />
      {/each}
    </div>
  {/each}
</div>

<style>
  .players {
    --face: 44px;
    --seat-areas: "face who" auto "face last" 1fr / auto minmax(0, 1fr);
    --seat-align: start;
    --seat-text: 0.95rem;
    --seat-lines: 1;
    display: flex;
    grid-area: seats;
    gap: 2px;
    justify-content: center;
    min-width: 0;
    padding: 0 4px;
  }

  .players > div {
    display: contents;
  }

  .one {
    --seat-width: 15rem;
  }

  .two,
  .crowded {
    --face: 32px;
    --seat-areas: "face" auto "who" auto "last" 1fr / minmax(0, 1fr);
    --seat-align: center;
    --seat-text: 0.85rem;
  }

  .crowded {
    --seat-text: 0.78rem;
    --seat-lines: 2;
    --seat-more: none;
    --seat-opened: none;
  }

  /* Only a spectator sees five, and has room for a second row. */
  @media (max-width: 500px) {
    .five {
      --seat-basis: 30%;
      flex-wrap: wrap;
    }
  }

  @media (max-height: 540px) and (orientation: portrait) {
    .players {
      --face: 24px;
      --seat-last: none;
    }
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .players {
      grid-column: 1 / -1;
      padding-right: 138px;
      --face: 30px;
      --seat-areas: "face who" auto "face last" 1fr / auto minmax(0, 1fr);
      --seat-align: start;
      --seat-text: 0.8rem;
      --seat-lines: 1;
    }

    .crowded {
      --face: 22px;
      --seat-text: 0.72rem;
      --seat-lines: 2;
    }

    .five {
      --seat-areas: "face" auto "who" auto "last" 1fr / minmax(0, 1fr);
      --seat-align: center;
    }
  }

  /* A tablet or a desktop has seats at the sides too. */
  @media (min-width: 760px) and (min-height: 560px) {
    .players,
    .crowded,
    .two {
      --face: clamp(48px, 6.5vh, 64px);
      --seat-areas: "face who" auto "face last" 1fr / auto minmax(0, 1fr);
      --seat-align: start;
      --seat-text: clamp(1rem, 2vh, 1.2rem);
      --seat-lines: 2;
      --seat-more: inline;
      --seat-opened: flex;
      --seat-width: 19rem;
      display: contents;
    }

    .players > div {
      z-index: 1;
      display: flex;
      gap: 1rem;
      align-items: center;
      justify-content: center;
      min-width: 0;
    }

    .top {
      grid-area: seats;
    }

    .left,
    .right {
      --seat-areas: "face" auto "who" auto "last" 1fr / minmax(0, 1fr);
      --seat-align: center;
      --seat-lines: 3;
      grid-area: left;
      width: clamp(8.5rem, 13vw, 11rem);
    }

    .right {
      grid-area: right;
    }
  }
</style>
