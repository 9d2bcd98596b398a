<script lang="ts">
import type { Answer, Question } from "../../../api/types";
import { ask, RequestError } from "../../../backend/ask";
import { faceOf } from "../../../cards/notation";
import { rankLetter } from "../../../cards/words";
import { figure, say } from "../../../words/i18n";
import { padWords } from "../../../words/pad";
import { finished, type Hand, isSum, wordsOf } from "./hands";

/** The hand in work: its cards and sum, and then what the referee makes of it. */
type Props = Omit<Question<"try_hand">, "hand"> & { name: string; hand: Hand; sum: string };
let { name, hand, sum, ending, rules }: Props = $props();
let verdict = $state.raw<Answer<"try_hand">>();
const cards = $derived(wordsOf(hand).map((word) => rankLetter(faceOf(word).rank) || word));

$effect(() => {
  verdict = undefined;
  if (hand === null) return;
  const question = { hand: finished(hand) ?? hand, ending, rules };
  let wanted = true;
  // Saving checks it again, so a failure here costs nothing.
  const timer = setTimeout(async () => {
    const answer = await ask("try_hand", question).catch(() => undefined);
    if (wanted) verdict = answer;
  }, 150);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
});
</script>

<p data-working>
  <b class="name">{name}</b>
  {#if hand === null}
    <span class="soft">{padWords(ending === "kalooki" ? "cards-only" : "what-is-left")}</span>
  {:else}
    {#if cards.length}<span class={{ soft: cards.length > 6 }}>{cards.join(" ")} =</span>{/if}
    {#if isSum(hand)}<span>{hand} =</span>{/if}
    <b>{sum}</b>
    <!-- One digit may be the start of a larger number. -->
    {#if verdict?.refusal && !/^\d[+×]?$/.test(`${hand}`)}
      <span class="wrong">{new RequestError(verdict.refusal).text}</span>
    {:else if verdict?.sum?.extras.length}
      {verdict.sum.extras.map(say).join(" ")} = <b>{figure(verdict.sum.total)}</b>
    {/if}
  {/if}
</p>

<style>
  p {
    line-height: 1.3;
  }

  .name {
    display: block;
  }

  .wrong {
    color: var(--bad);
    font-size: 0.9rem;
  }
</style>
