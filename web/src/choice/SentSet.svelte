<script lang="ts">
import { untrack } from "svelte";
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { go } from "../app/router.svelte";
import { type Choice, Unreadable } from "./choice";
import { chosen } from "./chosen.svelte";
import { placeOfSet, setIn } from "./link";
import { described } from "./words";

/** A set that came as a link. Opening it changes nothing until it is accepted. */
let { code }: { code: string } = $props();

const set = untrack(() => {
  try {
    return setIn(code);
  } catch (thrown) {
    return thrown instanceof Unreadable ? thrown : new Unreadable();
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
  {#if set instanceof Unreadable}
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
