<script lang="ts">
import { untrack } from "svelte";
import type { Rules, Shapes } from "../../api/types";
import { ask, RequestError } from "../../backend/ask";
import Card from "../../cards/Card.svelte";
import Cards from "../../cards/Cards.svelte";
import { RANKS, SUITS } from "../../cards/notation";
import Prose from "../../cards/Prose.svelte";
import Suit, { inkOf } from "../../cards/Suit.svelte";
import { cardName } from "../../cards/words";
import { t } from "../../words/i18n";

/** It is `bare` in a dialog, which has its own frame and title. */
let { rules, bare = false }: { rules: Rules; bare?: boolean } = $props();
let text = $state("");
let suit = $state("h");
let melds = $state.raw<Shapes["Reading"][]>([]);
let refusal = $state.raw<{ why: RequestError; rule?: number | null } | null>(null);
let retries = $state(0);

$effect(() => {
  if (refusal?.why.resolved) untrack(() => retries++);
});

$effect(() => {
  const [body, _] = [{ text: text.trim(), rules }, retries];
  let wanted = true;
  const timer = setTimeout(async () => {
    const verdict = await judge(body);
    if (wanted) ({ melds, refusal } = verdict);
  }, 150);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
});

async function judge(body: { text: string; rules: Rules }) {
  if (!body.text) return { melds: [], refusal: null };
  try {
    const { melds, refusal } = await ask("try_meld", body);
    return { melds, refusal: refusal && { why: new RequestError(refusal), rule: refusal.rule } };
  } catch (error) {
    return { melds: [], refusal: { why: error as RequestError } };
  }
}
</script>

<section class={["stack", { panel: !bare }]}>
  {#if !bare}<h2>{t("try-it")}</h2>{/if}
  <div class="row">
    <input class="grow" type="text" maxlength="200" autocapitalize="off" autocomplete="off" bind:value={text} aria-label={t("try-it-label")} placeholder={t("try-it-example")} />
    <button class="button" disabled={!text} onclick={() => (text = "")}>{t("clear")}</button>
  </div>
  <!-- Right under the field, where a phone's keyboard cannot cover it. -->
  <div class="stack verdict" role="status" data-verdict>
    {#if refusal}
      {const { why, rule } = $derived(refusal)}
      <p class={{ error: why.code !== "ambiguous" }}>
        <!-- Examples of what to type must stay as they are typed. -->
        {#if why.code === "bad-notation"}{why.text}{:else}<Prose text={melds.length ? t("which-way") : why.text} />{/if}
        {#if rule}({t("rule-number", { number: rule })}){/if}
      </p>
    {/if}
    {#each melds as { meld, points, is_set }}
      <p class="row">
        <Cards words={meld.split("-")} />
        <span><b>{t(is_set ? "a-set" : "a-run")}, {t("points", { points })}</b> ({t("rule-number", { number: is_set ? 4 : 5 })})</span>
      </p>
    {:else}
      {#if !refusal}<p class="soft">{t("try-it-label")}</p>{/if}
    {/each}
  </div>
  <div class="row">
    {#each SUITS as other}
      <button class="suit" aria-pressed={suit === other} aria-label={t(`suit-${other as "c"}`)} onclick={() => (suit = other)}>
        <svg viewBox="0 0 20 20" width="22" fill={inkOf(other)} aria-hidden="true"><Suit suit={other} x={10} y={10} size={20} /></svg>
      </button>
    {/each}
  </div>
  <div class="pack">
    {#each [...RANKS.map((rank) => rank + suit), "Joker"] as word}
      <button aria-label={cardName(word)} onclick={() => (text = `${text} ${word}`.trim())}><Card {word} /></button>
    {/each}
  </div>
</section>

<style>
  .suit {
    display: grid;
    flex: 1;
    place-items: center;
    height: 44px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--paper);
  }

  [aria-pressed="true"] {
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 0 4px #6b4e00;
  }

  .pack {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 56px));
    gap: 2px;
    margin-inline: -0.8rem;
    justify-content: center;
  }

  .verdict {
    min-height: 3.6rem;
  }
</style>
