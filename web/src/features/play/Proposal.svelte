<script lang="ts">
import type { Shapes } from "../../api/types";
import type { Session } from "../../backend/session";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Toast from "../../ui/Toast.svelte";
import { t, timeLeft } from "../../words/i18n";
import { namesOf } from "../../words/players";

/** Someone wants to end the match early. It happens unless somebody objects in time. */
let { session, proposal }: { session: Session; proposal: Shapes["ProposalState"] } = $props();
const { state, live } = $derived(session);
const { seat, how, yet_to_agree } = $derived(proposal);
const names = $derived(namesOf(state.seats, state.seat));
const asked = $derived(yet_to_agree.includes(state.seat ?? -1));
const text = $derived(
  seat === state.seat
    ? t(`proposed-${how}-mine`, { names: yet_to_agree.map((other) => names[other]).join(", ") })
    : t(`proposed-${how}`, { name: names[seat] }),
);
const attempt = new Attempt();

const answer = (agreed: boolean) =>
  attempt.run(() => session.act("answer_proposal", { how, agreed }));
</script>

<Toast {text} data-proposal>
  <p class="soft" role="timer">{t("proposal-time", { time: timeLeft(live.proposal_left - session.elapsed) })}</p>
  <div class="row" {@attach (buttons) => guardTaps(buttons)}>
    <button class="button grow" onclick={() => answer(false)}>{t("play-on")}</button>
    {#if asked}
      <button class="button primary grow" onclick={() => answer(true)}>{t("agree")}</button>
    {/if}
  </div>
  <ErrorMessage error={attempt.error} />
</Toast>
