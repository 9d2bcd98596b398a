<script lang="ts">
import type { Shapes } from "../../api/types";
import { type PastDeal, tryAddress, turnAddress } from "../../shared/history/links";
import Icon from "../../ui/Icon.svelte";
import { kindOf } from "../../words/coach";
import { reviewWords } from "../../words/review";
import { bookmarkOf } from "./bookmark";
import { ownTurn, playersIn } from "./turns";

/** A review's lessons. They name no card, so that each can still be tried without its answer. */
type Props = { of: PastDeal; review: Shapes["Review"]; mine: boolean };
let { of, review, mine }: Props = $props();
const { lessons } = $derived(review);
const own = (turn: number) => ownTurn(turn, playersIn(review));
const { corrected } = $derived(bookmarkOf(of));
const next = $derived(
  lessons.flatMap(({ turns }) => turns).find((turn) => !corrected.includes(turn)),
);
</script>

{#if next}
  <a class="button primary" href={tryAddress(of, next)}>{reviewWords(mine ? "learn" : "learn-others")}</a>
{:else}
  <a class="button primary" href="/puzzles">{reviewWords("learnt")}</a>
{/if}
<h3>{reviewWords("lessons")}</h3>
<ol class="plain stack">
  {#each lessons as { reason, cost, turns }}
    {const done = $derived(turns.filter((turn) => corrected.includes(turn)).length)}
    <li>
      <a href={turnAddress(of, turns[0])} data-lesson={reason}>
        <span class="grow">
          <b>{kindOf(reason)}</b>
          <small class="soft">
            {reviewWords("in-turns", { count: turns.length, turns: turns.map(own).sort((a, b) => a - b).join(", ") })}
            {#if done}<em>✓ {reviewWords(done < turns.length ? "partly-corrected" : "corrected", { done, count: turns.length })}</em>{/if}
          </small>
        </span>
        <b class="cost">{reviewWords("lost", { points: Math.round(cost) })}</b>
        <Icon name="forward" size={16} />
      </a>
    </li>
  {/each}
</ol>

<style>
  h3 {
    font-size: 1rem;
  }

  ol {
    gap: 0.3rem;
  }

  li a {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 44px;
    padding: 0.3rem 0.4rem 0.3rem 0.6rem;
    border-radius: 10px;
    background: var(--page);
    color: var(--text);
    line-height: 1.25;
    text-decoration: none;
  }

  .cost {
    color: var(--bad);
    white-space: nowrap;
  }

  em {
    margin-left: 0.3rem;
    color: var(--good);
    font-style: normal;
    font-weight: 600;
  }
</style>
