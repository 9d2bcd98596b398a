<script lang="ts">
import type { Shapes } from "../../api/types";
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { t, timeLeft } from "../../words/i18n";

/** The two ways to end a match early. The others are asked first, if anyone else is playing. */
let { session, onclose }: { session: Session; onclose: () => void } = $props();
const { seats, seat: me, one_device, status, days } = $derived(session.state);
const othersPlay = $derived(
  !one_device &&
    seats.some(
      ({ player, stand_in, out }, seat) => seat !== me && player === "human" && !stand_in && !out,
    ),
);
const attempt = new Attempt();

const propose = (how: Shapes["ProposalState"]["how"]) =>
  attempt.run(async () => {
    await session.act("propose_end", { how });
    onclose();
  });
</script>

<div class="stack" {@attach (question) => guardTaps(question)}>
  {#if othersPlay}<p>{t("end-asks-others", { time: timeLeft(days ? days * 86_400 : session.live.patience) })}</p>{/if}
  {#if !one_device}
    <button class="button" onclick={() => propose("by-computer")}>{t("end-by-computer")}</button>
  {/if}
  <button class="button" onclick={() => propose("now")}>{t("end-now")}</button>
  {#if status === "playing"}<p class="soft">{t("end-drops-deal")}</p>{/if}
  <ErrorMessage error={attempt.error} />
</div>
