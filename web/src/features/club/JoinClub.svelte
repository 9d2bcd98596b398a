<script lang="ts">
import { ask, askWithRetry } from "../../backend/ask";
import { describeMe } from "../../backend/person.svelte";
import { signInAgain } from "../../backend/signing-in";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { guardTaps } from "../../ui/browser/taps";
import Confirm from "../../ui/dialogs/Confirm.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Loading from "../../ui/Loading.svelte";
import NameField from "../../ui/NameField.svelte";
import { clubWords } from "../../words/club";
import { t } from "../../words/i18n";

/** What someone who is no member sees at a club's address. */
let {
  club,
  invitation = "",
  onjoin,
}: { club: string; invitation?: string; onjoin: () => void } = $props();
const attempt = new Attempt();
const isNamed = settings.name !== "";
let name = $state(settings.name);

let hasNamesake = $state(false);

async function join() {
  await describeMe({ name });
  await askWithRetry("join_club", { club, invitation });
  await signInAgain().catch(() => {});
  guardTaps();
  onjoin();
}

function submit(event: SubmitEvent) {
  event.preventDefault();
  void attempt.run(async () => {
    hasNamesake = (await ask("invited_to", { club, invitation, name: name.slice(0, 99) }))
      .has_namesake;
    if (!hasNamesake) await join();
  });
}
</script>

{#if invitation}
  <Loading load={() => ask("invited_to", { club, invitation, name: "" })}>
    {#snippet children(invited)}
      <hgroup><p class="soft">{clubWords("invited")}</p><h1><bdi>{invited.name}</bdi></h1></hgroup>
      <form class="panel stack" onsubmit={submit} oninput={() => attempt.clear()}>
        {#if !isNamed}<NameField bind:name />{/if}
        <ErrorMessage error={attempt.error} />
        <button class="button primary">{clubWords("join")}</button>
        {#if isNamed}<p class="soft">{t("playing-as", { name })}</p>{/if}
      </form>
    {/snippet}
  </Loading>
{:else}
  <h1>{t("private")}</h1>
  <p>{clubWords("ask-for-invitation")}</p>
{/if}
<p class="soft">{clubWords("already-member")}</p>

{#if hasNamesake}
  <Confirm title={t("is-that-you")} yes={t("someone-else")} action={join} onclose={() => (hasNamesake = false)}>
    <p>{clubWords("namesake", { name })}</p>
    <p>{clubWords("already-member")}</p>
  </Confirm>
{/if}
