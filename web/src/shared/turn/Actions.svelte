<script lang="ts">
import Dialog from "../../ui/dialogs/Dialog.svelte";
import { toAppError } from "../../ui/errors";
import ToolButton from "../../ui/ToolButton.svelte";
import { t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
import NextGame from "../seats/NextGame.svelte";
import Waiting from "../seats/Waiting.svelte";
import type { Controls } from "./controls.svelte";
import HintButton from "./HintButton.svelte";

let { controls }: { controls: Controls } = $props();
const { turn, hand, session } = $derived(controls);
const table = $derived(session.state);
const chair = $derived(table.seats[table.seat ?? 0]);
const hints = $derived(chair.hints && !controls.guide);
const friends = $derived(table.seats.filter(({ player }) => player === "human").length > 1);
let open = $state<"sort" | null>(null);

async function run(work: () => Promise<unknown>) {
  open = null;
  await work().catch((error) => turn.showError(toAppError(error)));
}

/** Among friends Discard goes away after my turn, and would take the keyboard's place with it. */
const handFocusBack = (button: HTMLElement) => {
  let hasFocus = false;
  button.onkeydown = () => (hasFocus = true);
  return () => {
    if (hasFocus) document.querySelector<HTMLElement>("[data-zone=hand] [tabindex='0']")?.focus();
  };
};

const sorts = $derived([
  ...(hand.offersMelds ? ["melds" as const] : []),
  "suit" as const,
  "rank" as const,
]);
</script>

<div class="actions">
  <ToolButton icon="sort" label={t("sort")} onclick={() => (open = "sort")} />
  {#if chair.stand_in}
    <button class="button primary grow" onclick={() => run(() => session.act("come_back", {}))}>{t("take-seat-back")}</button>
  {:else if friends && !turn.mine}
    <Waiting {session} />
    {#if table.days && !controls.playback.behind}<NextGame {session} />{/if}
  {:else}
    {#if hints}<HintButton {controls} />{/if}
    {#if controls.guide?.giveUp}
      <ToolButton icon="hint" label={reviewWords("solution")} onclick={() => controls.guide?.giveUp?.()} />
    {/if}
    <ToolButton icon="undo" label={t("undo")} idle={!controls.canUndo} onclick={() => controls.undo()} />
    {const melding = $derived(turn.started && hand.chosen.length >= 3)}
    {const throwing = $derived(turn.started && hand.chosen.length === 1)}
    {#if controls.layable.length && hand.chosen.length < 3}
      <button class={["button grow", { primary: !throwing }]} data-action="lay-all" onclick={() => controls.layGroups(controls.layable)}>
        {t("lay-all")}
      </button>
    {:else}
      <button class={["button grow", { primary: melding, idle: !melding }]} onclick={() => controls.put(hand.chosen)}>
        {t("meld")}
      </button>
    {/if}
    <button
      class={["button grow", { primary: throwing, idle: !throwing }]}
      data-action="discard"
      {@attach handFocusBack}
      onclick={() => controls.discard(hand.chosen)}
    >
      {t("discard")}
    </button>
  {/if}
</div>

{#if open === "sort"}
  <Dialog title={t("sort")} onclose={() => (open = null)}>
    {#each sorts as by}
      <button class="button" aria-pressed={hand.sort === by} onclick={() => run(async () => hand.sortBy(by))}>
        {t(`sort-${by}`)}
      </button>
    {/each}
    <p class="soft">{t("sort-own")}</p>
    {#if hand.chosen.length}
      <div class="row">
        {#each [-1, 1] as const as by}
          {const passed = $derived(hand.beside(hand.chosen, by))}
          <button class="button grow" aria-disabled={!passed} onclick={() => passed && hand.move(hand.chosen, passed)}>
            {t(by < 0 ? "move-left" : "move-right")}
          </button>
        {/each}
      </div>
      <button class="button" onclick={() => run(async () => hand.setApart(hand.chosen))}>{t("set-apart")}</button>
    {/if}
  </Dialog>
{/if}

<style>
  .actions {
    display: flex;
    grid-area: actions;
    gap: 5px;
    justify-content: center;
    justify-self: center;
    width: min(100%, 38rem);
    padding: 2px 6px 6px;
  }

  .grow {
    flex-basis: 0;
    padding: 0 0.3rem;
  }

  @media (min-width: 760px) and (min-height: 560px) {
    .actions {
      gap: 8px;
      min-height: 66px;
      padding-bottom: 12px;
      font-size: 1.15rem;
    }
  }

  .idle {
    background: none;
    border-color: var(--line);
    color: var(--soft);
  }

  @media (max-height: 500px) and (orientation: landscape) {
    .actions {
      flex-wrap: wrap;
      gap: 4px;
      padding: 0 4px 0 0;
      font-size: 0.9rem;
    }

    .actions > :global(button.button.icon) {
      flex: 1 0 28%;
      min-width: 44px;
    }

    .actions > :global(.grow) {
      flex-basis: 45%;
    }
  }
</style>
