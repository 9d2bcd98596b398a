<script lang="ts">
import { askWithRetry } from "../../backend/ask";
import type { LiveTable } from "../../backend/live-table.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Toast from "../../ui/Toast.svelte";
import { t } from "../../words/i18n";

/** Someone asks for a seat. It is no dialog, so that a stranger cannot hold the game up. */
let { session, seat }: { session: LiveTable; seat: number } = $props();
const { name, claim, promised } = $derived(session.state.seats[seat]);
const own = $derived(seat === session.state.seat);
const attempt = new Attempt();

const answer = (agreed: boolean) =>
  attempt.run(() => {
    const asker = { table: session.table, token: session.token ?? "" };
    return askWithRetry("answer_claim", { ...asker, seat, number: claim ?? "", agreed });
  });
</script>

<Toast text={t(own ? "claim-on-mine" : promised ? "claim-on-again" : "claim-on", { name: name ?? "", number: claim ?? "" })} data-claim>
  <div class="row" {@attach (buttons) => guardTaps(buttons)}>
    <button class="button grow" onclick={() => answer(false)}>{t("claim-no")}</button>
    <button class="button primary grow" onclick={() => answer(true)}>{t("claim-yes")}</button>
  </div>
  <ErrorMessage error={attempt.error} />
</Toast>
