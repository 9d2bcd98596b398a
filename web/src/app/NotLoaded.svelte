<script lang="ts">
import Page from "../ui/Page.svelte";
import { t } from "../words/i18n";

/** The network is down, or the server has been upgraded. A browser remembers a failed import. */
const reload = () => location.reload();
</script>

<svelte:window ononline={reload} />

<Page>
  <h1>{t("not-loaded")}</h1>
  <button class="button primary" onclick={reload}>{t("try-again")}</button>
</Page>
