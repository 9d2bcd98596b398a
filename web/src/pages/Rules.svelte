<script lang="ts">
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { settings } from "../app/settings.svelte";
import Markdown from "./Markdown.svelte";
import TryIt from "./TryIt.svelte";

// The page and the manual are one text. It is fetched only when someone opens the rules.
const texts = {
  en: () => import("../../../docs/rules.md?raw"),
  pl: () => import("../../../docs/rules.pl.md?raw"),
};
const rules = $derived(Promise.all([import("marked"), texts[settings.language]()]));
</script>

<Page title={t("rules")}>
  <div class="field">
    <h1>{t("rules")}</h1>
    <a class="button" href="/learn">{t("learn")}</a>
  </div>
  <TryIt />
  {#await rules then [{ lexer }, text]}
    <article class="stack"><Markdown tokens={lexer(text.default)} /></article>
  {:catch}
    <p class="error">{t("offline")}</p>
  {/await}
</Page>
