<script lang="ts">
import { ask } from "../../backend/ask";
import { t } from "../../words/i18n";
import SharedLink from "../sharing/SharedLink.svelte";

let { table }: { table: string } = $props();
</script>

<SharedLink load={() => ask("invitation", { table })} label={t("invitation")} explained={t("invitation-explained")} />
