<script lang="ts">
import { untrack } from "svelte";
import { FACTS } from "../../api/facts";
import type { Pad } from "../../api/types";
import { faceOf } from "../../cards/notation";
import { store } from "../../store/store";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import Dialog from "../../ui/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import {
  type Draft,
  type Entering,
  type Hand,
  isOvertaken,
  losersIn,
  seatsIn,
  toSend,
  UNOPENED,
  wordsOf,
} from "./entering.svelte";
import HandSum from "./HandSum.svelte";
import Keypad from "./Keypad.svelte";
import type { LivePad } from "./live-pad.svelte";
import { dealInWords, namesOn } from "./words";

/** One deal: who went out and how, and then each hand in turn. */
let { session, pad, entering }: { session: LivePad; pad: Pad; entering: Entering } = $props();
const draft = untrack(() => entering.open) as Draft;
const LONGEST_NUMBER = 3;
const saving = new Attempt();
/** A number that was there before this hand was chosen is typed over, not added to. */
let typing = false;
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
    (seat) => draft.hands[seat] === null,
  ),
);

/** A hand is mended with the keys that gave it. An empty one gets those that were chosen last. */
const isByRanks = (hand: Hand): boolean =>
  typeof hand !== "number" && (wordsOf(hand).length > 0 || store.padByRanks.get());
let byRanks = $state(untrack(() => isByRanks(hand)));

function sumOf(hand: Hand): string {
  if (hand === UNOPENED) return padWords("unopened");
  if (typeof hand !== "string") return `${hand ?? "…"}`;
  return `${wordsOf(hand).reduce((sum, word) => sum + pad.points[faceOf(word).rank || word], 0)}`;
}

function choose(seat: number) {
  [draft.at, typing, byRanks] = [seat, false, isByRanks(draft.hands[seat])];
}

function write(written: Hand) {
  [draft.at, draft.hands[at], typing] = [at, written, true];
  saving.clear();
}

function onsign(sign: string) {
  if (byRanks) return write([...wordsOf(hand), sign].slice(0, FACTS.hand_size).join(" "));
  const goesOn = typing && typeof hand === "number" && `${hand}`.length < LONGEST_NUMBER;
  write(Number(goesOn ? `${hand}${sign}` : sign));
  if (`${hand}`.length === LONGEST_NUMBER && following !== undefined) choose(following);
}

function onerase() {
  if (typeof hand === "number") return write(hand < 10 ? null : Math.floor(hand / 10));
  if (hand !== null) return write(wordsOf(hand).slice(0, -1).join(" ") || null);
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
  void saving.run(async () => {
    try {
      await session.write("enter_deal", toSend(pad, draft));
      entering.drop(draft);
    } catch (error) {
      const { seat } = Object((error as { words?: { values?: unknown } }).words?.values);
      if (seat !== undefined) choose(seat);
      throw error;
    }
  });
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

<Dialog low title={onPad && !overtaken && !saving.busy ? padWords("correct", { number: draft.number }) : t("deal", { number: draft.number })} onclose={() => entering.close()}>
  {#if overtaken}
    {const next = $derived(pad.results.length + 1)}
    <p class="error" role="alert">{padWords(onPad ? "entered-elsewhere" : "undone-elsewhere")}</p>
    {#if onPad}<p>{dealInWords(pad, draft.number)}</p>{/if}
    <p class="soft">{padWords("mine")} {losers.map((seat) => `${names[seat]} ${sumOf(draft.hands[seat])}`).join(" · ") || t("ending-void")}</p>
    <button class="button primary" onclick={() => entering.drop(draft)}>{padWords("drop-mine")}</button>
    {#if onPad}<button class="button" onclick={() => goOnAs(draft.number)}>{padWords("replace-it")}</button>{/if}
    {#if pad.status !== "finished" && (draft === entering.next || !onPad)}
      <button class="button" onclick={() => goOnAs(next)}>{padWords("mine-is-next", { number: next })}</button>
    {/if}
  {:else}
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
              <span class="name">{sumOf(draft.hands[seat])}</span>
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
          <HandSum name={names[at]} {hand} sum={sumOf(hand)} ending={draft.ending} rules={pad.rules} />
        {/if}
      </div>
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
      <p>{padWords("void-explained")}</p>
      <ErrorMessage error={saving.error} />
      <button class="button primary" onclick={onward}>{padWords("save")}</button>
    {/if}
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
    padding: 0.2rem 0.4rem;
    font-size: 1.15rem;
  }

  small {
    font-size: 0.8rem;
    font-weight: 400;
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
