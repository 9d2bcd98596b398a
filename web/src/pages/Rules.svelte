<script lang="ts">
import { t } from "../app/i18n";
import Loading from "../app/Loading.svelte";
import Page from "../app/Page.svelte";
import { settings } from "../app/settings.svelte";
import { offline } from "../server/ask";
import Markdown from "./Markdown.svelte";
import TryIt from "./TryIt.svelte";

// The page and the manual are one text. It is fetched only when someone opens the rules.
const texts = import.meta.glob<string>("../../../docs/rules*.md", {
  query: "?raw",
  import: "default",
});

async function load() {
  const text =
    texts[`../../../docs/rules.${settings.language}.md`] ?? texts["../../../docs/rules.md"];
  try {
    return (await import("marked")).lexer(await text());
  } catch {
    throw offline();
  }
}
</script>

<Page title={t("rules")}>
  <div class="field">
    <h1>{t("rules")}</h1>
    <a class="button" href="/learn">{t("learn")}</a>
  </div>
  <TryIt />
  <!-- A browser remembers a failed import for as long as the page lives. -->
  <Loading {load} retry={() => location.reload()}>
    {#snippet children(tokens)}<article class="stack"><Markdown {tokens} /></article>{/snippet}
  </Loading>
</Page>
