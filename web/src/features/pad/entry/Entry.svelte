<script lang="ts">
import { untrack } from "svelte";
import type { Pad } from "../../../api/types";
import { isSame } from "../../../store/storage";
import { store } from "../../../store/store";
import { Attempt } from "../../../ui/attempt.svelte";
import { guardTaps } from "../../../ui/browser/taps";
import Dialog from "../../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../../ui/ErrorMessage.svelte";
import { t } from "../../../words/i18n";
import { padWords } from "../../../words/pad";
import type { LivePad } from "../model/live-pad.svelte";
import { namesOn } from "../model/words";
import Conflict from "./Conflict.svelte";
import {
  type Draft,
  type Entering,
  isOvertaken,
  losersIn,
  seatsIn,
  toSend,
} from "./entering.svelte";
import HandSum from "./HandSum.svelte";
import { erased, type Hand, isSum, sumOf, UNOPENED, withRank, withSign, wordsOf } from "./hands";
import Keypad from "./Keypad.svelte";
import KeypadLayout from "./KeypadLayout.svelte";
import LaterHand from "./LaterHand.svelte";
import { LaterHands } from "./later.svelte";

/** One deal: who went out and how, and then each hand in turn. */
let { session, pad, entering }: { session: LivePad; pad: Pad; entering: Entering } = $props();
const draft = untrack(() => entering.open) as Draft;
const [saving, later] = [new Attempt(), new LaterHands()];
/** A number that was there before this hand was chosen is typed over, not added to. */
let typing = false;
/** The seat that the keypad left by itself after a third digit. A + or × goes back to it. */
let passed: number | undefined;
let screen = $state<HTMLElement>();

const names = $derived(namesOn(pad));
const losers = $derived(losersIn(pad, draft));
const at = $derived(losers.includes(draft.at) ? draft.at : losers[0]);
const hand = $derived(draft.hands[at] ?? null);
const onPad = $derived(draft.number <= pad.results.length);
const overtaken = $derived(!saving.busy && isOvertaken(pad, draft));
/** The next hand round the table that is still empty. */
const following = $derived(
  [...losers.filter((seat) => seat > at), ...losers.filter((seat) => seat < at)].find(
    (seat) => (draft.hands[seat] ?? null) === null,
  ),
);

/** A hand is edited with the keypad that entered it. An empty one gets the keypad last chosen. */
const isByRanks = (hand: Hand): boolean =>
  typeof hand !== "number" && !isSum(hand) && (wordsOf(hand).length > 0 || store.padByRanks.get());
let byRanks = $state(untrack(() => isByRanks(hand)));

function choose(seat: number) {
  [draft.at, typing, passed] = [seat, false, undefined];
  byRanks = isByRanks(draft.hands[seat] ?? null);
}

function write(written: Hand) {
  [draft.at, draft.hands[at], typing] = [at, written, true];
  saving.clear();
}

function onsign(sign: string) {
  if (byRanks) return write(withRank(hand, sign));
  if (passed !== undefined && hand === null && /\D/.test(sign)) choose(passed);
  write(withSign(hand, sign, typing));
  const seat = at;
  // A number this large may be a slip, and stays in sight with what is wrong with it.
  if (typeof hand !== "number" || hand < 100 || hand > 200 || following === undefined) return;
  choose(following);
  passed = seat;
}

function onerase() {
  if (hand !== null) return write(erased(hand));
  choose(losers[losers.indexOf(at) - 1] ?? at);
}

function onswitch() {
  byRanks = !byRanks;
  store.padByRanks.set(byRanks);
}

function unopened() {
  write(UNOPENED);
  if (following === undefined) return;
  choose(following);
  guardTaps();
}

function onward() {
  if (losers.length && hand === null) return;
  if (following !== undefined) return choose(following);
  void saving.run(save);
}

async function save() {
  const sent = toSend(pad, draft);
  try {
    if (!(await later.send((hands) => session.write("enter_deal", { ...sent, later: hands }))))
      return;
  } catch (error) {
    const { seat } = Object((error as { words?: { values?: unknown } }).words?.values);
    if (seat !== undefined && !later.wanted) choose(seat);
    throw error;
  }
  // What was changed while it was being saved, such as a Kalooki, goes after it as a correction.
  if (isSame(sent, toSend(pad, draft))) return entering.drop(draft);
  draft.version = pad.version;
  await save();
}

function giveLater(hand: number | string) {
  later.give(hand);
  void saving.run(save);
}

/** Keeps the draft as deal `number`, once the scorekeeper has seen the other device's change. */
function goOnAs(number: number) {
  [draft.number, draft.version] = [number, pad.version];
  saving.clear();
}

// The buttons change under a finger that was typing.
$effect(() => {
  void overtaken;
  guardTaps();
});
</script>

<Dialog low title={onPad && !overtaken && !saving.busy ? padWords("correct", { number: draft.number }) : t("deal", { number: draft.number })} onclose={() => (overtaken ? entering.drop(draft) : entering.close())}>
  {#if overtaken}
    <Conflict {pad} {draft} {entering} onkeep={goOnAs} />
  {:else if later.wanted}
    {#key later.wanted}<LaterHand {pad} number={later.wanted.number} seat={later.wanted.seat} {saving} ongive={giveLater} />{/key}
  {:else}
    <KeypadLayout>
      <div class="winner" oninput={() => saving.clear()}>
        <select class="name" aria-label={padWords("who-went-out")} bind:value={draft.winner}>
          {#each seatsIn(pad, draft.number) as seat}<option value={seat}>{t("ending-out", { name: names[seat] })}</option>{/each}
          <option value={null}>{t("ending-void")}</option>
        </select>
        {#if losers.length}
          <label class="button">
            <input
              type="checkbox"
              checked={draft.ending === "kalooki"}
              onchange={({ currentTarget }) => (draft.ending = currentTarget.checked ? "kalooki" : "out")}
            />
            {padWords("kalooki")}
          </label>
        {/if}
      </div>
      {#if losers.length}
        {#if losers.length > 1}
          <div class="hands" style:--across={losers.length === 4 ? 2 : Math.min(3, losers.length)}>
            {#each losers as seat}
              <button class="button" data-hand={seat} aria-pressed={seat === at} onclick={() => choose(seat)}>
                <small class="name">{names[seat]}</small>
                <span class={{ worded: draft.hands[seat] === UNOPENED }}>{sumOf(draft.hands[seat] ?? null, pad)}</span>
              </button>
            {/each}
          </div>
        {/if}
        <!-- svelte-ignore a11y_autofocus -->
        <div class="screen" bind:this={screen} tabindex="-1" autofocus role="status">
          {#if saving.error && !saving.error.resolved}
            <ErrorMessage error={saving.error} />
          {:else if saving.busy}
            <p class="soft">{padWords("saving")}</p>
          {:else}
            <HandSum name={names[at]} {hand} sum={sumOf(hand, pad)} ending={draft.ending} rules={pad.rules} />
          {/if}
        </div>
      {:else}
        <p>{padWords("void-explained")}</p>
        <ErrorMessage error={saving.error} />
      {/if}
      {#snippet keys()}
        {#if losers.length}
          <div inert={saving.busy} aria-busy={saving.busy}>
            <Keypad
              {byRanks}
              unopened={pad.rules.unopened_penalty ? unopened : undefined}
              onward={{ label: padWords(following === undefined ? "save" : "next"), ready: hand !== null && !saving.busy, go: onward }}
              onsign={(sign) => saving.busy || onsign(sign)}
              onerase={() => saving.busy || onerase()}
              {onswitch}
              ontyping={() => screen?.focus()}
            />
          </div>
        {:else}
          <button class="button primary" onclick={onward}>{padWords("save")}</button>
        {/if}
      {/snippet}
    </KeypadLayout>
  {/if}
</Dialog>

<style>
  .winner {
    display: flex;
    gap: 5px;
  }

  select {
    flex: 1;
    width: 0;
  }

  label.button {
    padding: 0 0.6rem 0 0.3rem;
  }

  .hands {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 5px;
  }

  .hands .button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    padding: 0.2rem;
    font-size: 1.15rem;
  }

  small {
    font-size: 0.8rem;
    font-weight: 400;
  }

  .worded {
    font-size: 0.72rem;
    line-height: 1.84;
    white-space: nowrap;
  }

  .screen {
    min-height: 3.9rem;
  }

  .screen :global(.error) {
    padding: 0.3rem 0.6rem;
    font-size: 0.9rem;
    line-height: 1.25;
  }
</style>
