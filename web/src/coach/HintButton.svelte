<script lang="ts">
import Dialog from "../app/Dialog.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import Tool from "../app/Tool.svelte";
import { stepsOf } from "../cards/notation";
import Prose from "../cards/Prose.svelte";
import { turnInWords } from "../cards/words";
import { ask } from "../server/ask";
import type { Shapes } from "../server/types";
import type { Controls } from "../turn/controls.svelte";
import { cardOfId } from "../turn/order";

let { controls }: { controls: Controls } = $props();
const { turn, hand, session } = $derived(controls);
let asked = $state.raw<{ move: number; hint: Promise<Shapes["Hint"]> } | null>(null);
let laidOut = $state(false);

function open() {
  if (!turn.mine) {
    turn.refusal = t("not-your-turn");
    return;
  }
  const { table, next_move } = session.state;
  controls.playback.skip();
  laidOut = false;
  asked = {
    move: next_move,
    hint: ask(`/ui/tables/${table}/hint`, { token: session.token, seconds: 120 }),
  };
}

/** Everything but the discard goes on the table as a draft, and the card to throw is chosen. */
async function layOut(move: string) {
  const steps = move.split("; ").slice(0, -1);
  if (move !== "draw" && (steps.length || turn.canUndo)) await turn.layOut(steps);
  const discard = stepsOf(move).at(-1)?.words[0];
  hand.choose(hand.ids.filter((id) => cardOfId(id) === discard).slice(0, 1));
  laidOut = true;
}

async function accept(move: string) {
  asked = null;
  if (move !== "draw") return controls.throwAway(hand.chosen[0]);
  while (turn.canUndo) await turn.undo();
  controls.draw();
}
</script>

<Tool icon="hint" label={t("hint")} idle={!turn.mine} onclick={open} />

{#if asked?.move === session.state.next_move}
  <Dialog title={t("hint")} onclose={() => (asked = null)}>
    {#await asked.hint}
      <p role="status">{t(session.live.warming ? "coach-warming" : "thinking")}</p>
    {:then { nudge, move, reasons }}
      <div class="stack" aria-live="polite" data-hint={laidOut ? move : ""}>
        <p><b>{nudge}</b></p>
        {#if laidOut}
          <p>{t("expert-would")} <Prose text={turnInWords(move, turn.taken)} />.</p>
          <ul>{#each reasons as reason}<li><Prose text={reason} /></li>{/each}</ul>
        {/if}
      </div>
      <div class="row">
        {#if laidOut}<button class="button grow" onclick={() => (asked = null)}>{t("see-on-table")}</button>{/if}
        <button class="button primary grow" onclick={() => (laidOut ? accept(move) : layOut(move))}>
          {t(laidOut ? "accept-hint" : "show-move")}
        </button>
      </div>
    {:catch failure}
      <Failure message={failure.message} />
    {/await}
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
