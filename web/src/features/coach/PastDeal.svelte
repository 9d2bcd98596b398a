<script lang="ts">
import { untrack } from "svelte";
import type { Shapes } from "../../api/types";
import type { PastDeal } from "../../shared/history/links";
import { keepScroll } from "../../ui/browser/scrolling";
import { t } from "../../words/i18n";
import { namesOf } from "../../words/players";
import { bookmarkOf, mark } from "./bookmark";
import Replay from "./Replay.svelte";
import Review from "./Review.svelte";
import { Reviewing } from "./reviewing.svelte";

/** A finished deal from one seat: its review, and its replay. Both open where they were left. */
type Props = { of: PastDeal; replay: Shapes["Replay"]; mine: number | null };
let { of, replay, mine }: Props = $props();
const names = $derived(namesOf(replay.seats, mine));
const dealtIn = $derived(
  [...names.keys()].filter((seat) => replay.positions[0].hands[seat].length),
);

const kept = untrack(() => bookmarkOf(of));
const usual = $derived(dealtIn.find((seat) => seat === mine) ?? dealtIn[0]);
let seat = $state(untrack(() => dealtIn.find((seat) => seat === kept.seat) ?? usual));
let at = $state(untrack(() => Math.min(kept.at, replay.turns.length)));
let open = $state(kept.open);
let player: HTMLElement;
const reviewing = new Reviewing(() => ({ ...of, seat }));

$effect(() => mark(of, { seat: seat === usual ? null : seat, at, open }));

// The review is above the replay, so the page has its height only once that has come.
const whole = $derived(reviewing.review !== null || reviewing.error !== null);
let wasWhole = $state(false);
$effect(() => {
  if (whole) wasWhole = true;
});
$effect(() => (wasWhole ? keepScroll() : undefined));

function show(turn: number) {
  at = turn;
  player.scrollIntoView();
}
</script>

<label class="field">
  {t("reviewed-seat")}
  <select bind:value={seat}>{#each dealtIn as other}<option value={other}>{names[other]}</option>{/each}</select>
</label>
<Review result={replay.result} {of} {reviewing} {seat} {mine} {names} {at} {show} />
<section class="stack" bind:this={player}>
  <Replay {of} {replay} review={reviewing.review} {seat} {mine} {names} bind:at bind:open />
</section>
