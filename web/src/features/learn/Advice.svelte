<script lang="ts">
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import Manual from "./Manual.svelte";
</script>

<Page title={t("advice")}>
  <div class="field">
    <h1>{t("advice")}</h1>
    <a class="button" href="/rules">{t("rules")}</a>
  </div>
  <Manual name="advice" />
</Page>
