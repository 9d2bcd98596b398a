<script lang="ts">
import { askWithRetry } from "../../backend/ask";
import { tokenFor } from "../../backend/seats";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { padWords } from "../../words/pad";
import { isolated } from "../../words/players";
import { mayWrite } from "./model/candidates";
import type { MyPad } from "./model/pads";
import { apartKey, type Pair, whoIsWho } from "./model/players";
import { dayOf } from "./model/words";

/** Asks about names on my pads that may be one person's, and lets earlier answers be changed. */
let { pads, onchange }: { pads: MyPad[]; onchange: () => Promise<void> } = $props();
const { open, apart, joined } = $derived(whoIsWho(pads, mayWrite));
const attempt = new Attempt();

const answer = ({ sittings, other }: Pair, isSame: boolean) =>
  attempt.run(async () => {
    const player = isSame ? other.key : apartKey();
    for (const { pad, seat } of sittings)
      await askWithRetry("amend_seat", {
        pad,
        token: tokenFor(pad) ?? "",
        seat,
        name: null,
        player,
      });
    await onchange();
    guardTaps();
  });

const namesIn = ({ name, other, sittings }: Pair) => ({
  one: isolated(name),
  other: isolated(other.name),
  day: dayOf(pads.find(({ pad }) => pad === sittings[0].pad) as MyPad),
});
</script>

{#each open.slice(0, 1) as pair}
  <div class="panel stack" data-same-person>
    <p>{padWords("same-person", namesIn(pair))}</p>
    <div class="row">
      <button class="button grow" onclick={() => answer(pair, true)}>{padWords("one-person")}</button>
      <button class="button grow" onclick={() => answer(pair, false)}>{padWords("two-people")}</button>
    </div>
  </div>
{/each}
{#if apart.length || joined.length}
  <details class="panel" data-who-is-who>
    <summary>{padWords("who-is-who")}</summary>
    {#each [...joined, ...apart] as pair}
      {const isApart = $derived(apart.includes(pair))}
      <div class="stack">
        <p>{padWords(isApart ? "count-as-two" : "count-as-one", namesIn(pair))}</p>
        <button class="button" onclick={() => answer(pair, isApart)}>{padWords(isApart ? "one-person" : "two-people")}</button>
      </div>
    {/each}
  </details>
{/if}
<ErrorMessage error={attempt.error} />

<style>
  details {
    padding: 0 0.9rem;
  }

  details > div {
    padding-bottom: 0.8rem;
  }
</style>
