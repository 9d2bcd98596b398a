<script lang="ts">
import { t } from "../../words/i18n";
import Page from "./Page.svelte";
</script>

<Page><h1 class="unseen">Kalooki</h1><p role="status">{t("loading")}</p></Page>
