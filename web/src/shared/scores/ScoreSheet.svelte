<script lang="ts">
import type { State } from "../../api/types";
import { figure, t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import Scores from "./Scores.svelte";
import { isSingleDeal } from "./scores";

let { state }: { state: State } = $props();

const foot = $derived.by(() => {
  const [{ score, earlier, match }, finished] = [state, state.status === "finished"];
  const rows: [string, (number | string)[]][] = [];
  if (!isSingleDeal(state)) {
    rows.push([t("total"), score.totals]);
    const left = match.rebuys_left.map((count, seat) => (score.out.includes(seat) ? "–" : count));
    if (finished) rows.push([t("place"), score.places]);
    else if (match.rebuys) rows.push([t("rebuys-left"), left]);
  }
  if (earlier.matches) {
    const wins = earlier.wins.map(
      (won, seat) => won + Number(finished && score.places[seat] === 1),
    );
    rows.push([t("all-points"), earlier.totals.map((total, seat) => total + score.totals[seat])]);
    rows.push([t("all-wins"), wins]);
  }
  return rows;
});
</script>

<Scores {state} names={namesOf(state.seats, state.seat)} {foot}>
  {#snippet heading(number)}
    <a href="/t/{state.table}/deals/{number}">{t("deal", { number })}</a>
    {#if state.results[number - 1].ending === "kalooki" && state.rules.kalooki_doubles}<small class="soft">{t("doubled")}</small>{/if}
  {/snippet}
</Scores>
{#each state.earlier.former as { name, wins, total }}
  <p class="soft" data-former><bdi>{name}</bdi> {figure(t("played-before", { wins, points: total }))}</p>
{/each}

<style>
  a {
    display: inline-block;
    margin-block: -0.35rem;
    line-height: 44px;
    white-space: nowrap;
  }
</style>
