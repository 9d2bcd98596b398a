<script lang="ts">
import { untrack } from "svelte";
import type { Shapes, State } from "../../api/types";
import { mayMove } from "../../board/motion";
import Cards from "../../cards/Cards.svelte";
import { compareCards } from "../../cards/notation";
import Face from "../../ui/Face.svelte";
import Name from "../../ui/Name.svelte";
import { figure, say, t } from "../../words/i18n";
import { faceAt } from "../../words/players";
import { isSingleDeal, rebuysAfter } from "../scores/scores";

/** One player at a deal's end: their cards turn over, after `delay` ms, and are counted up.
 * Once a match `isDecided`, its total is the number that matters. */
type Props = { table: State; seat: number; name: string; delay: number; isDecided: boolean };
let { table, seat, name, delay, isDecided }: Props = $props();
const { hands, sums } = $derived(table.revealed as Shapes["Revealed"]);
const { winner, penalties } = $derived(table.results[table.results.length - 1]);
const rebuy = $derived(
  rebuysAfter(table, table.results.length - 1).find((made) => made.seat === seat),
);
const [penalty, total] = $derived([penalties[seat] ?? 0, table.score.totals[seat]]);
const isMine = $derived(seat === table.seat);
let room = $state(300);
let counted = $state(1);

const sum = $derived.by(() => {
  const { cards, extras } = sums[seat];
  if (winner === null || !extras.length) return "";
  const held = cards.length ? [String(cards.reduce((all, points) => all + points))] : [];
  const terms = [...held, ...extras.map(say)];
  const saysAll = terms.length === 1 || extras.at(-1)?.key === "rules.sum-unopened";
  return saysAll ? terms.join(" ") : `${terms.join(" ")} = ${figure(sums[seat].total)}`;
});

function reveal(row: HTMLElement) {
  if (!untrack(mayMove)) return;
  const start = untrack(() => delay);
  const cards = row.querySelectorAll("[role=img] > span");
  const turning = [{ transform: "rotateY(90deg)" }, { transform: "none" }];
  for (const [place, card] of cards.entries())
    card.animate(turning, { duration: 220, delay: start + 45 * place, fill: "backwards" });
  // An animation is the clock, so that the tap which ends the others ends this too.
  const clock = row.animate([], {
    duration: 400 + 45 * cards.length,
    delay: start,
    fill: "backwards",
  });
  const count = () => {
    const share = clock.effect?.getComputedTiming().progress ?? 1;
    counted = share;
    if (share < 1) requestAnimationFrame(count);
  };
  count();
}
</script>

<div class={["panel", { mine: isMine }]} data-sum={seat} {@attach reveal}>
  <div class="head">
    <Face face={faceAt(table.seats[seat], seat)} />
    <Name {name} />
    {#if isDecided}
      <small class="soft">{t("this-deal", { points: figure(penalty) })}</small>
    {:else if !isSingleDeal(table) && table.kind === "match"}
      <small class="soft">{t("total-now", { points: figure(total) })}</small>
    {/if}
    <b class="points">{figure(t("points", { points: (isDecided ? total - penalty : 0) + Math.round(penalty * counted) }))}</b>
  </div>
  {#if hands[seat].length}
    <div bind:clientWidth={room}>
      <Cards words={[...hands[seat]].sort(compareCards("suit"))} width={Math.min(42, Math.floor(room / hands[seat].length) - 1)} />
    </div>
  {/if}
  {#if sum}<p class="soft" data-terms-of-sum>{sum}</p>{/if}
  {#if rebuy}
    <p class="note" data-rebuy>
      {t(isMine ? "rebought-mine" : "rebought", { name, passed: rebuy.passed, total: figure(rebuy.total) })}
      {t("rebuys-remaining", { count: table.match.rebuys_left[seat] })}
    </p>
  {:else if table.score.out.includes(seat) && table.score.rebuys[seat] < table.match.rebuys && penalties[seat] !== null}
    <p class="note" data-no-rebuy>{t("no-rebuy-possible")}</p>
  {:else if table.seats[seat].out && !isMine && table.status !== "finished"}
    <p class="note" data-out>{t("goes-out-of-match", { name })}</p>
  {/if}
</div>

<style>
  .panel {
    --face: 1.9rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    align-content: start;
    padding: 0.4rem 0.6rem 0.5rem;
    border-color: transparent;
    border-radius: var(--round);
  }

  .mine {
    border-color: var(--edge);
  }

  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    white-space: nowrap;
  }

  .points {
    margin-left: auto;
    font-size: 1.1rem;
    font-variant-numeric: tabular-nums;
  }

  .note {
    color: var(--good);
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
