<script lang="ts">
import { ask, askWithRetry } from "../../backend/ask";
import { deviceKind } from "../../backend/person.svelte";
import { newSecret, startAgain } from "../../backend/signing-in";
import { Attempt } from "../../ui/attempt.svelte";
import { invitationIn } from "../../ui/browser/invitation";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Face from "../../ui/Face.svelte";
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { meWords } from "../../words/me";

/** Where a device link leads. It takes a tap, so that a chat's preview cannot use the link up. */
let { table }: { table?: string } = $props();
const key = invitationIn(location.href)?.key ?? "";
const attempt = new Attempt();

const use = () =>
  attempt.run(async () => {
    const { token, keeps_belongings } = await askWithRetry("use_link", {
      key,
      secret: newSecret(),
      kind: deviceKind(),
    });
    await startAgain(token, keeps_belongings, table && `/t/${table}`);
  });
</script>

<Page title={meWords("add-device")}>
  <h1>{meWords("add-device")}</h1>
  <Loading load={() => ask("link_offer", { key })}>
    {#snippet children({ name, face, replaces, is_their_last, is_mine })}
      <div class="panel stack">
        <div class="row"><Face {face} /><h2 class="grow"><bdi>{name ?? t("default-name")}</bdi></h2></div>
        {#if is_mine}
          <p>{meWords("already-mine")}</p>
        {:else}
          <p>{meWords("offer")}</p>
          {#if replaces}
            <p class="error">{meWords(is_their_last ? "replaces-last" : "replaces", { name: replaces.name ?? t("default-name") })}</p>
          {/if}
          <ErrorMessage error={attempt.error} />
          <button class={["button", { primary: !replaces }]} onclick={use}>{meWords("that-is-me")}</button>
        {/if}
      </div>
    {/snippet}
  </Loading>
  <a class="button" href="/">{t("home")}</a>
</Page>
