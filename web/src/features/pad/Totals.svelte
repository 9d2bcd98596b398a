<script lang="ts">
import type { Pad } from "../../api/types";
import { figure } from "../../words/i18n";
import { padWords } from "../../words/pad";
import { byPlace, namesOn, outWords } from "./model/words";

/** How each stands: in the order that they sit, and at the end by their places. */
let { pad }: { pad: Pad } = $props();
const { score, match, dealer } = $derived(pad);
const names = $derived(namesOn(pad));
const finished = $derived(pad.status === "finished");
const leading = (seat: number) =>
  score.places[seat] === 1 && score.places.some((place) => place > 1);

function remarks(seat: number): string {
  if (score.out.includes(seat)) return outWords(pad, seat);
  if (finished || !match.limit) return "";
  const room = padWords("room", { points: match.limit - score.totals[seat] });
  const count = match.rebuys_left[seat];
  return match.rebuys ? `${room} · ${padWords("rebuys-left", { count })}` : room;
}
</script>

<ul class="plain panel">
  {#each finished ? byPlace(pad) : [...names.keys()] as seat (seat)}
    {const out = $derived(score.out.includes(seat))}
    <li class={{ out, leading: leading(seat) }} data-seat={seat}>
      <div class="grow">
        <div class="line">
          <b class="name">{#if finished}{score.places[seat]}.{" "}{/if}<bdi>{names[seat]}</bdi></b>
          {#if leading(seat) && !finished}<span class="tag">{padWords("leads")}</span>{/if}
          {#if seat === dealer}<span class="tag dealer">{padWords("deals-next")}</span>{/if}
        </div>
        <small class="soft">{remarks(seat)}</small>
      </div>
      <strong data-total>{figure(score.totals[seat])}</strong>
      {#if match.limit && !out && !finished}
        {const share = $derived(Math.max(0, score.totals[seat] / match.limit))}
        <span class={["bar", { near: share > 0.75 }]} style:width="{100 * share}%"></span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    overflow: hidden;
    padding: 0;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 44px;
    padding: 0.15rem 0.75rem 0.25rem;
    line-height: 1.2;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .leading {
    background: var(--glow-soft);
  }

  .out {
    color: var(--soft);
  }

  .line {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  .tag {
    flex: none;
    padding: 0 0.45rem;
    border: 1px solid var(--edge);
    border-radius: 1em;
    font-size: 0.75rem;
  }

  .dealer {
    border-color: var(--main);
    background: var(--main);
    color: var(--on-main);
  }

  strong {
    font-size: 1.5rem;
    font-variant-numeric: tabular-nums;
  }

  .bar {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 3px;
    background: var(--good);
  }

  .near {
    background: var(--bad);
  }
</style>
