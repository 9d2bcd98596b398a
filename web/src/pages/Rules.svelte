<script lang="ts">
import { hrefOf } from "../app/address";
import { ruleWords, t } from "../app/i18n";
import { isPad, pathTo } from "../app/invitation";
import Loading from "../app/Loading.svelte";
import Page from "../app/Page.svelte";
import { type Choice, suggested, USUAL } from "../choice/choice";
import { chosen } from "../choice/chosen.svelte";
import { described } from "../choice/words";
import { packOf } from "../fairness/shuffle";
import { padTerms, padWords } from "../pad/words";
import { ask } from "../server/ask";
import Manual from "./Manual.svelte";
import TryIt from "./TryIt.svelte";
import { inForce } from "./variants";

/** The rules of a table's game, or without one of the game that is chosen. */
let { table }: { table?: string } = $props();
const seated = $derived(table && table !== "lesson" && table !== "puzzle");

async function loadGame(): Promise<Choice> {
  if (!table) return chosen.choice;
  if (!seated) return suggested(USUAL);
  const { state } = await (isPad(table)
    ? ask("show_pad", { pad: table, token: null })
    : ask("look", { table, token: null }));
  const { rules, match } = state;
  return { ...match, name: "", rules };
}

function forGame(text: string, { rules, deals, limit, rebuys }: Choice): string {
  const pack = ruleWords("pack", { jokers: rules.jokers, cards: packOf(rules.jokers).length });
  const match = { deals: deals && deals > 1 ? deals : 0, limit: limit ?? 0, rebuys };
  return inForce(text, { ...rules, ...match, pack });
}
</script>

<Page title={t("rules")}>
  <div class="field">
    <h1>{t("rules")}</h1>
    {#if table && seated}
      <a class="button" href={hrefOf(pathTo(table))}>{isPad(table) ? padWords("back") : t("back-to-table")}</a>
    {:else}
      <a class="button" href="/learn">{t("learn")}</a>
    {/if}
  </div>
  <Loading load={loadGame}>
    {#snippet children(game)}
      <div class="field">
        <p class="grow" data-terms>{#if game.name}<b><bdi>{game.name}</bdi></b>{": "}{/if}{table && isPad(table) ? padTerms(game, Infinity) : described(game)}</p>
        {#if !table}<a class="button" href="/choose">{t("change")}</a>{/if}
      </div>
      <TryIt rules={game.rules} />
      <Manual name="rules" rewrite={(text) => forGame(text, game)} />
    {/snippet}
  </Loading>
</Page>
