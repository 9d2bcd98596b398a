<script lang="ts">
import { untrack } from "svelte";
import { Attempt } from "../app/attempt.svelte";
import Dialog from "../app/Dialog.svelte";
import Failure from "../app/Failure.svelte";
import { message, say, t } from "../app/i18n";
import Loading from "../app/Loading.svelte";
import Tool from "../app/Tool.svelte";
import { guardTaps } from "../app/taps";
import { stepsOf } from "../cards/notation";
import Prose from "../cards/Prose.svelte";
import { turnInWords } from "../cards/words";
import { ask } from "../server/ask";
import type { Controls } from "../turn/controls.svelte";
import { cardOfId } from "../turn/order";

let { controls }: { controls: Controls } = $props();
const { turn, hand, session } = $derived(controls);
const move = $derived(session.state.next_move);
let askedAt = $state<number | null>(null);
let laidOut = $state(false);
const attempt = new Attempt();

function open() {
  if (!turn.mine) return turn.refuse(message("not-your-turn"));
  controls.playback.skip();
  attempt.clear();
  laidOut = false;
  askedAt = move;
}

const load = () =>
  untrack(() => ask("hint", { table: session.state.table, token: session.token ?? "" }, 120));

/** Everything but the discard goes on the table as a draft, and the card to throw is chosen. */
const layOut = (advice: string) =>
  attempt.run(async () => {
    const steps = advice.split("; ").slice(0, -1);
    if (advice !== "draw" && (steps.length || turn.canUndo) && !(await turn.layOut(steps)))
      throw turn.refusal;
    const discard = stepsOf(advice).at(-1)?.words[0];
    hand.choose(hand.ids.filter((id) => cardOfId(id) === discard).slice(0, 1));
    laidOut = true;
    guardTaps();
  });

function accept(advice: string) {
  askedAt = null;
  if (advice !== "draw") return controls.throwAway(hand.chosen[0]);
  while (turn.canUndo) turn.undo();
  controls.draw();
}
</script>

<Tool icon="hint" label={t("hint")} idle={!turn.mine} onclick={open} />

{#if askedAt === move}
  <Dialog title={t("hint")} onclose={() => (askedAt = null)}>
    <Loading {load} waiting={t(session.live.warming ? "coach-warming" : "thinking")}>
      {#snippet children({ nudge, move, reasons })}
        <div class="stack" aria-live="polite" data-hint={laidOut ? move : ""}>
          <p><b>{say(nudge)}</b></p>
          {#if laidOut}
            <p>{t("expert-would")} <Prose played text={turnInWords(move, turn.taken)} />.</p>
            <ul>{#each reasons as reason}<li><Prose text={say(reason)} /></li>{/each}</ul>
          {/if}
        </div>
        <Failure trouble={attempt.trouble} />
        <div class="row">
          {#if laidOut}<button class="button grow" onclick={() => (askedAt = null)}>{t("see-on-table")}</button>{/if}
          <button class="button primary grow" onclick={() => (laidOut ? accept(move) : layOut(move))}>
            {t(laidOut ? "accept-hint" : "show-move")}
          </button>
        </div>
      {/snippet}
    </Loading>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding-left: 1.1rem;
    font-size: 0.92rem;
  }
</style>
