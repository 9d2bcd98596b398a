<script lang="ts">
import { untrack } from "svelte";
import { type Choice, UnreadableChoiceError } from "../../shared/rules/choice";
import { chosen } from "../../shared/rules/chosen.svelte";
import { decodeRules, placeOfSet } from "../../shared/rules/link";
import { described } from "../../shared/rules/words";
import { go } from "../../ui/browser/router.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";

/** A set that came as a link. Opening it changes nothing until it is accepted. */
let { code }: { code: string } = $props();

const set = untrack(() => {
  try {
    return decodeRules(code);
  } catch (error) {
    return error instanceof UnreadableChoiceError ? error : new UnreadableChoiceError();
  }
});

const replaced = (sent: Choice) =>
  chosen.sets.find((own) => own.name === sent.name && placeOfSet(own) !== placeOfSet(sent));

function accept(sent: Choice) {
  chosen.keep(sent);
  go("/");
}
</script>

<Page title={t("sent-set")}>
  <h1>{t("sent-set")}</h1>
  {#if set instanceof UnreadableChoiceError}
    <p class="error" role="alert">
      {set.unknown ? t("sent-newer", { unknown: set.unknown }) : t("sent-damaged")}
    </p>
    <a class="button primary" href="/">{t("home")}</a>
  {:else}
    {const own = $derived(replaced(set))}
    <section class="panel stack">
      <h2><bdi>{set.name}</bdi></h2>
      <p>{described(set)}</p>
    </section>
    {#if own}<p>{t("sent-replaces", { terms: described(own) })}</p>{/if}
    <button class="button primary" onclick={() => accept(set)}>{t("sent-accept")}</button>
    <a class="button" href="/">{t("sent-decline")}</a>
  {/if}
</Page>
