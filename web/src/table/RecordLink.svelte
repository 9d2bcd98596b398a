<script lang="ts">
import { t } from "../app/i18n";

let { table }: { table: string } = $props();
</script>

<a class="button" data-action="record" href="/api/tables/{table}/record" download>{t("download-record")}</a>
