<script lang="ts">
import { cardOfId } from "../../board/order";
import Cards from "../../cards/Cards.svelte";
import Prose from "../../cards/Prose.svelte";
import Dialog from "../../ui/dialogs/Dialog.svelte";
import { t } from "../../words/i18n";
import type { Controls } from "./controls.svelte";

/** The two things that a turn may have to ask: what a joker means, and whether to throw a card. */
let { controls }: { controls: Controls } = $props();
const { turn, confirming } = $derived(controls);
</script>

{#if turn.choices}
  {const { drafts, onto } = $derived(turn.choices)}
  <Dialog title={t("which-way")} onclose={() => turn.pick(null)}>
    {#each drafts as draft}
      {const meld = $derived(draft.table[onto ? onto - 1 : draft.table.length - 1])}
      <button class="button way" data-way={meld} onclick={() => turn.pick(draft)}>
        <Cards words={meld.split("-")} width={40} />
      </button>
    {/each}
  </Dialog>
{:else if confirming}
  {const { id, why } = $derived(confirming)}
  <Dialog title={t("discard-question")} onclose={() => (controls.confirming = null)}>
    <p><Prose text={t(`discard-${why}`, { card: cardOfId(id) })} /></p>
    <div class="row">
      <button class="button grow" onclick={() => (controls.confirming = null)}>{t("keep-card")}</button>
      <button class="button primary grow" data-action="confirm" onclick={() => controls.throwAway(id)}>
        {t("discard-anyway")}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .way {
    padding: 0.5rem;
  }
</style>
