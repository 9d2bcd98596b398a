<script lang="ts">
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t } from "../../words/i18n";
import DaysField from "./DaysField.svelte";
import { usualSlowChoice } from "./SlowTerms.svelte";

/** Makes a live match a slow one. */
let { session, onclose }: { session: Session; onclose: () => void } = $props();
let days = $state(usualSlowChoice().days);
const attempt = new Attempt();
</script>

<p>{t("put-off-explained")}</p>
<DaysField bind:days />
<ErrorMessage error={attempt.error} />
<button class="button primary" onclick={() => attempt.run(() => session.act("put_off", { days }).then(onclose))}>{t("put-off-yes")}</button>
