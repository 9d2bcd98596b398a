<script lang="ts">
import type { Pad } from "../../../api/types";
import type { Attempt } from "../../../ui/attempt.svelte";
import { guardTaps } from "../../../ui/browser/taps";
import ErrorMessage from "../../../ui/ErrorMessage.svelte";
import { padWords } from "../../../words/pad";
import { namesOn } from "../model/words";
import HandSum from "./HandSum.svelte";
import { erased, finished, type Hand, sumOf, UNOPENED, withRank, withSign } from "./hands";
import Keypad from "./Keypad.svelte";
import KeypadLayout from "./KeypadLayout.svelte";

/** Asks what a seat held in a deal that was entered without it. */
type Props = {
  pad: Pad;
  number: number;
  seat: number;
  saving: Attempt;
  ongive: (hand: number | string) => void;
};
let { pad, number, seat, saving, ongive }: Props = $props();
const name = $derived(namesOn(pad)[seat]);
let hand = $state<Hand>(null);
let byRanks = $state(false);
let screen: HTMLElement;
guardTaps();

function write(written: Hand) {
  hand = written;
  saving.clear();
}
</script>

<KeypadLayout>
  <div class="stack" bind:this={screen} tabindex="-1" role="status" data-later-hand {@attach (box) => box.focus()}>
    <p>{padWords("back-in", { name, number })}</p>
    {#if saving.error}
      <ErrorMessage error={saving.error} />
    {:else}
      <HandSum {name} {hand} sum={sumOf(hand, pad)} ending={pad.results[number - 1]?.ending ?? "out"} rules={pad.rules} />
    {/if}
  </div>
  {#snippet keys()}
    <Keypad
      {byRanks}
      unopened={pad.rules.unopened_penalty ? () => write(UNOPENED) : undefined}
      onward={{ label: padWords("save"), ready: hand !== null, go: () => hand !== null && ongive(finished(hand) ?? hand) }}
      onsign={(sign) => write(byRanks ? withRank(hand, sign) : withSign(hand, sign, true))}
      onerase={() => write(erased(hand))}
      onswitch={() => (byRanks = !byRanks)}
      ontyping={() => screen.focus()}
    />
  {/snippet}
</KeypadLayout>
