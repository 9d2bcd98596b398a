<script lang="ts">
import { offline } from "../backend/ask";
import ErrorMessage from "../ui/ErrorMessage.svelte";
import Page from "../ui/Page.svelte";
import { t } from "../words/i18n";

/** The server is away, or has been upgraded. It takes a reload, as a failed import is remembered. */
const error = offline();
</script>

<Page>
  <h1>{t("not-loaded")}</h1>
  <ErrorMessage {error} retry={() => location.reload()} />
</Page>
