<script lang="ts">
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import Manual from "./Manual.svelte";
</script>

<Page title={t("advice")}>
  <div class="field">
    <h1>{t("advice")}</h1>
    <a class="button" href="/rules">{t("rules")}</a>
  </div>
  <Manual name="advice" />
</Page>
