<script lang="ts">
import { t } from "../app/i18n";
import type { Session } from "../server/session";
import Reach from "./Reach.svelte";

/** The table's link, or with `own` the private link to my seat. */
let { session, own = false }: { session: Session; own?: boolean } = $props();
const table = $derived(session.state.table);
const kind = $derived(own ? "own-link" : "invitation");
</script>

<Reach {table} token={own ? session.token : null} label={t(kind)} explained={t(`${kind}-explained`)} />
