<script lang="ts">
import { untrack } from "svelte";
import { ask } from "../../backend/ask";
import { cardOfId } from "../../board/order";
import { stepsOf } from "../../cards/notation";
import Prose from "../../cards/Prose.svelte";
import { turnInWords } from "../../cards/words";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Loading from "../../ui/Loading.svelte";
import ToolButton from "../../ui/ToolButton.svelte";
import { decimal, message, say, t } from "../../words/i18n";
import type { Controls } from "./controls.svelte";
import Numbers from "./Numbers.svelte";

let { controls }: { controls: Controls } = $props();
const { turn, hand, session } = $derived(controls);
const move = $derived(session.state.next_move);
const top = $derived(turn.view.discards.at(-1));
let askedAt = $state<number | null>(null);
let laidOut = $state(false);
const attempt = new Attempt();

function open() {
  if (!turn.mine) return turn.showError(message("not-your-turn"));
  controls.playback.skip();
  attempt.clear();
  laidOut = false;
  askedAt = move;
}

const load = () =>
  Promise.all([
    untrack(() => ask("hint", { table: session.state.table, token: session.token ?? "" }, 120)),
    import("../../words/coach"),
  ]);

/** Everything but the discard goes on the table as a draft, and the card to throw is chosen. */
const layOut = (advice: string) =>
  attempt.run(async () => {
    const steps = advice.split("; ").slice(0, -1);
    if (advice !== "draw" && (steps.length || turn.canUndo) && !(await turn.layOut(steps)))
      throw turn.error;
    const discard = stepsOf(advice).at(-1)?.words[0];
    hand.choose(hand.ids.filter((id) => cardOfId(id) === discard).slice(0, 1));
    laidOut = true;
    guardTaps();
  });

/** A discard alone could be read as following the best move's melds, so it says which it is. */
function besideBest(move: string, best: string): string {
  const [steps, laid] = [move.split("; "), best.split("; ").slice(0, -1)];
  const [before, last] = [steps.slice(0, -1), turnInWords(steps[steps.length - 1], top, true)];
  const isSame = String(before) === String(laid);
  if (!laid.length || move === "draw" || (before.length && !isSame))
    return turnInWords(move, top, true);
  const taking = before[0] === "take" ? [turnInWords("take", top, true)] : [];
  return [...taking, t(isSame ? "lay-same" : "lay-nothing"), last].join(", ");
}

const lightUp = (sentence: string) => () => {
  controls.hint = sentence;
  return () => (controls.hint = "");
};

function accept(advice: string) {
  askedAt = null;
  if (advice !== "draw") return controls.throwAway(hand.chosen[0]);
  while (turn.canUndo) turn.undo();
  controls.tapStock();
}
</script>

<ToolButton icon="hint" label={t("hint")} idle={!turn.mine} onclick={open} />

{#if askedAt === move}
  <Dialog high title={t("hint")} onclose={() => (askedAt = null)}>
    <Loading {load} waiting={t(session.live.warming ? "coach-warming" : "thinking")}>
      {#snippet children([{ nudge, move, why, figures, runner_up }, { coachWords, withItsCards }])}
        <div class="advice" aria-live="polite" data-hint={laidOut ? move : ""}>
          {#if laidOut}
            <p class="why" data-why {@attach lightUp(withItsCards(why))}><Prose text={say(why)} /></p>
            {#if move !== "draw" && !(move.startsWith("discard") && say(why).includes(move.split(" ")[1]))}
              <p data-whole-move><b>{t("expert-would")}</b> <Prose played text={turnInWords(move, top, true)} />.</p>
            {/if}
            <Numbers lines={figures.map(say)}>
              {#if runner_up}
                {const { cost, reason } = $derived(runner_up)}
                <p class="second" data-runner-up={runner_up.move}>
                  <b>{coachWords(reason ? "runner-up" : "about-as-good", { cost: decimal(cost) })}</b>
                  <Prose played text={besideBest(runner_up.move, move)} />.
                  <Prose text={[runner_up.why ?? [], runner_up.figures ?? []].flat().map(say).join(" ")} />
                </p>
              {/if}
            </Numbers>
          {:else}
            <p><b>{say(nudge)}</b></p>
            {#if turn.taken && move === "draw"}<p data-undo-take><Prose text={t("hint-undo-take", { card: turn.taken })} /></p>{/if}
          {/if}
        </div>
        <ErrorMessage error={attempt.error} />
        <div class="row">
          {#if laidOut && move !== "draw"}<button class="button grow" onclick={() => (askedAt = null)}>{t("see-on-table")}</button>{/if}
          <button class="button primary grow" onclick={() => (laidOut ? accept(move) : layOut(move))}>
            {t(laidOut ? "accept-hint" : "show-move")}
          </button>
        </div>
      {/snippet}
    </Loading>
  </Dialog>
{/if}

<style>
  .advice {
    display: grid;
    gap: 0.2rem;
  }

  .why {
    font-weight: 600;
  }

  [data-whole-move] {
    font-size: 0.875rem;
  }

  .second {
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
</style>
