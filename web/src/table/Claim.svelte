<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import Toast from "../app/Toast.svelte";
import { guardTaps } from "../app/taps";
import { insist } from "../server/ask";
import type { LiveTable } from "../server/live.svelte";

/** Someone asks for a seat. It is no dialog, so that a stranger cannot hold the game up. */
let { session, seat }: { session: LiveTable; seat: number } = $props();
const { name, claim, promised } = $derived(session.state.seats[seat]);
const own = $derived(seat === session.state.seat);
const attempt = new Attempt();

const answer = (agreed: boolean) =>
  attempt.run(() => {
    const asker = { table: session.table, token: session.token ?? "" };
    return insist("answer_claim", { ...asker, seat, number: claim ?? "", agreed });
  });
</script>

<Toast text={t(own ? "claim-on-mine" : promised ? "claim-on-again" : "claim-on", { name: name ?? "", number: claim ?? "" })} data-claim>
  <div class="row" {@attach (buttons) => guardTaps(buttons)}>
    <button class="button grow" onclick={() => answer(false)}>{t("claim-no")}</button>
    <button class="button primary grow" onclick={() => answer(true)}>{t("claim-yes")}</button>
  </div>
  <Failure trouble={attempt.trouble} />
</Toast>
