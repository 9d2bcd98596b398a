<script lang="ts">
import { offline } from "../backend/ask";
import { backend } from "../backend/backend";
import ErrorMessage from "../ui/ErrorMessage.svelte";
import Page from "../ui/page/Page.svelte";
import { t } from "../words/i18n";
import { pocketWords } from "../words/pocket";

/** The server is away, or has been upgraded. It takes a reload, as a failed import is remembered. */
const reload = () => location.reload();
</script>

<Page>
  <h1>{t("not-loaded")}</h1>
  {#if backend.device}
    <button class="button primary" onclick={reload}>{pocketWords("reload")}</button>
  {:else}
    <ErrorMessage error={offline()} retry={reload} />
  {/if}
</Page>
