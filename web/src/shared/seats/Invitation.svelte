<script lang="ts">
import type { Session } from "../../backend/session";
import { t } from "../../words/i18n";
import TableLink from "../sharing/TableLink.svelte";

/** The table's link, or with `own` the private link to my seat. */
let { session, own = false }: { session: Session; own?: boolean } = $props();
const table = $derived(session.state.table);
const kind = $derived(own ? "own-link" : "invitation");
</script>

<TableLink {table} token={own ? session.token : null} label={t(kind)} explained={t(`${kind}-explained`)} />
