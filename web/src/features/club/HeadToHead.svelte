<script lang="ts">
import { untrack } from "svelte";
import type { Shapes } from "../../api/types";
import { ask } from "../../backend/ask";
import { me } from "../../backend/person.svelte";
import Figures from "../../ui/Figures.svelte";
import Loading from "../../ui/Loading.svelte";
import { clubWords } from "../../words/club";
import { decimal } from "../../words/i18n";
import { namesApart } from "./names";

let { club, year, rows }: { club: string; year: number; rows: Shapes["StandingRow"][] } = $props();
const names = $derived(namesApart(rows));
const mineFirst = (one: string, other: string) =>
  Number(other === me.person) - Number(one === me.person);
const pair = $state(
  untrack(() =>
    rows
      .map(({ person }) => person)
      .sort(mineFirst)
      .slice(0, 2),
  ),
);

/** Choosing the other side's person swaps the two. */
function choose(side: number, person: string) {
  if (pair[1 - side] === person) pair[1 - side] = pair[side];
  pair[side] = person;
}
</script>

<section class="panel stack" data-meetings>
  <h2>{clubWords("head-to-head")}</h2>
  <div class="row">
    {#each [0, 1] as side}
      <select class="grow" aria-label="{clubWords('player')} {side + 1}" bind:value={() => pair[side], (person) => choose(side, person)}>
        {#each rows as { person } (person)}<option value={person}>{names[person]}</option>{/each}
      </select>
    {/each}
  </div>
  <Loading load={() => ask("meetings", { club, year, one: pair[0], other: pair[1] })}>
    {#snippet children({ matches, ahead, deals, points })}
      {#if matches}
        <Figures figures={[0, 1].map((side) => [clubWords("ahead", { count: ahead[side], points: decimal(points[side] / deals[side]) }), ahead[side]])} />
      {/if}
      <p class="soft">{clubWords("met", { count: matches })}</p>
    {/snippet}
  </Loading>
</section>
