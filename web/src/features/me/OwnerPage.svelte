<script lang="ts">
import { ask, askWithRetry } from "../../backend/ask";
import { deviceKind, me } from "../../backend/person.svelte";
import { newSecret, signUp, startAgain } from "../../backend/signing-in";
import { Attempt } from "../../ui/attempt.svelte";
import { invitationIn } from "../../ui/browser/invitation";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Face from "../../ui/Face.svelte";
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { meWords } from "../../words/me";

/** Where the owner's link leads. It takes a tap, so that a chat's preview cannot use it up. */
const key = invitationIn(location.href)?.key ?? "";
const attempt = new Attempt();
let deviceKey: string | null = null;

const asMyself = (hasClub: boolean) =>
  attempt.run(async () => {
    await signUp();
    await askWithRetry("use_owner_link", { key, admin: null });
    location.replace(hasClub ? "/" : "/club");
  });

const asAdmin = (admin: string) =>
  attempt.run(async () => {
    deviceKey ??= (await ask("use_owner_link", { key, admin })).device_key;
    const device = { key: deviceKey ?? "", secret: newSecret(), kind: deviceKind() };
    const { token, keeps_belongings } = await askWithRetry("use_link", device);
    await startAgain(token, keeps_belongings);
  });
</script>

<Page title={meWords("owner")}>
  <h1>{meWords("owner")}</h1>
  <Loading load={() => ask("owner_offer", { key })}>
    {#snippet children({ admins })}
      {const isAdmin = $derived(admins.some(({ person }) => person === me.person))}
      {const others = $derived(isAdmin ? [] : admins)}
      <div class="panel stack">
        <p>{meWords(others.length ? "owner-who" : "owner-offer")}</p>
        <ErrorMessage error={attempt.error} />
        {#each others as { person, name, face } (person)}
          <button class="button" onclick={() => asAdmin(person)}><Face {face} /><bdi>{meWords("owner-i-am", { name: name ?? t("default-name") })}</bdi></button>
        {/each}
        <button class={["button", { primary: !others.length }]} onclick={() => asMyself(admins.length > 0)}>{meWords(others.length ? "owner-new" : "owner-go-on")}</button>
      </div>
    {/snippet}
  </Loading>
</Page>
