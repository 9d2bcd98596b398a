<script lang="ts">
import { untrack } from "svelte";
import type { Pad } from "../../api/types";
import MatchFields, { matchFieldsOf, termsIn } from "../../shared/rules/MatchFields.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { padWords } from "../../words/pad";
import LaterHand from "./entry/LaterHand.svelte";
import { LaterHands } from "./entry/later.svelte";
import type { LivePad } from "./model/live-pad.svelte";

/** Changes the number of deals or the limit, of a match that has begun. */
let { session, pad, onclose }: { session: LivePad; pad: Pad; onclose: () => void } = $props();
const [saving, later] = [new Attempt(), new LaterHands()];
let fields = $state(untrack(() => matchFieldsOf(pad.match)));

const save = () =>
  saving.run(async () => {
    const terms = { ...termsIn(fields), extra: false };
    if (await later.send((hands) => session.write("change_terms", { ...terms, later: hands })))
      onclose();
  });

function onsubmit(event: SubmitEvent) {
  event.preventDefault();
  void save();
}

function ongive(hand: number | string) {
  later.give(hand);
  void save();
}
</script>

<Dialog low={later.wanted !== null} title={padWords("terms")} {onclose}>
  {#if later.wanted}
    {#key later.wanted}<LaterHand {pad} number={later.wanted.number} seat={later.wanted.seat} {saving} {ongive} />{/key}
  {:else}
    <form class="stack" {onsubmit} oninput={() => saving.clear()}>
      <MatchFields bind:fields one={{ name: padWords("no-end"), explained: padWords("no-end-explained") }} />
      <p class="soft">{padWords("terms-explained")}</p>
      <ErrorMessage error={saving.error} />
      <button class="button primary">{padWords("save")}</button>
    </form>
  {/if}
</Dialog>
