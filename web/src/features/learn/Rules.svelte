<script lang="ts">
import { ask } from "../../backend/ask";
import { packOf } from "../../backend/fairness/shuffle";
import { type Choice, suggested, USUAL } from "../../shared/rules/choice";
import { chosen } from "../../shared/rules/chosen.svelte";
import TryIt from "../../shared/rules/TryIt.svelte";
import { described, padTerms } from "../../shared/rules/words";
import { hrefOf } from "../../ui/browser/address";
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { ruleWords, t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import Manual from "./Manual.svelte";
import type { Values } from "./variants";

/** The rules of a table or a pad, or else of the game that is chosen. */
let { table, pad }: { table?: string; pad?: string } = $props();
const seated = $derived(table && table !== "lesson" && table !== "puzzle");

async function loadGame(): Promise<Choice> {
  if (!pad && !table) return chosen.choice;
  if (!pad && !seated) return suggested(USUAL);
  const { state } = await (pad
    ? ask("show_pad", { pad, token: null })
    : ask("look", { table: table as string, token: null }));
  const { rules, match } = state;
  return { ...match, name: "", rules };
}

function valuesOf({ rules, deals, limit, rebuys }: Choice): Values {
  const pack = ruleWords("pack", { jokers: rules.jokers, cards: packOf(rules.jokers).length });
  const match = { deals: deals && deals > 1 ? deals : 0, limit: limit ?? 0, rebuys };
  return { ...rules, ...match, pack };
}
</script>

<Page title={t("rules")}>
  <div class="field">
    <h1>{t("rules")}</h1>
    {#if pad}
      <a class="button" href="/p/{pad}">{padWords("back")}</a>
    {:else if seated}
      <a class="button" href="/t/{table}">{t("back-to-table")}</a>
    {:else}
      <a class="button" href={hrefOf(table === "lesson" ? "/lesson" : "/learn")}>{t(table === "lesson" ? "lesson-go-on" : "learn")}</a>
    {/if}
  </div>
  <Loading load={loadGame}>
    {#snippet children(game)}
      <div class="field">
        <p class="grow" data-terms>{#if game.name}<b><bdi>{game.name}</bdi></b>{": "}{/if}{pad ? padTerms(game, Infinity) : described(game)}</p>
        {#if !table && !pad}<a class="button" href="/choose">{t("change")}</a>{/if}
      </div>
      <TryIt rules={game.rules} />
      <Manual name="rules" values={valuesOf(game)} />
    {/snippet}
  </Loading>
</Page>
