<script lang="ts">
import ExerciseLoader from "../../shared/exercise/ExerciseLoader.svelte";
import { pastTurn } from "../../shared/exercise/exercise.svelte";
import { toReview } from "../../shared/history/links";
import RematchNotice from "./RematchNotice.svelte";
import { mySeat } from "./seat";
import Turn from "./Turn.svelte";

/** One turn of a finished deal: to look at, or to try again. */
type Props = { table: string; deal: number; turn: number; trying: boolean };
let { table, deal, turn, trying }: Props = $props();
const of = $derived({ table, deal });
const answer = $derived(pastTurn(of, turn));
</script>

<ExerciseLoader load={() => Promise.all([answer([]), mySeat(table)])} back={toReview(of)}>
  {#snippet children([exercise, mine])}
    <Turn {of} {turn} {trying} {exercise} {answer} {mine} />
    {#if mine !== null}<RematchNotice {table} />{/if}
  {/snippet}
</ExerciseLoader>
