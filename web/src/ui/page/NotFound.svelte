<script lang="ts">
import { t } from "../../words/i18n";
import Page from "./Page.svelte";

let { message }: { message: string } = $props();
</script>

<Page title={message}>
  <h1>{message}</h1>
  <a class="button primary" href="/">{t("home")}</a>
</Page>
