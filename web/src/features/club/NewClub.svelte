<script lang="ts">
import { ask } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { describeMe, isOutsider } from "../../backend/person.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { go } from "../../ui/browser/router.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import NameField from "../../ui/NameField.svelte";
import Page from "../../ui/page/Page.svelte";
import { clubWords } from "../../words/club";
import { sentence, t } from "../../words/i18n";

const attempt = new Attempt();
const isNamed = settings.name !== "";
let name = $state(settings.name);
let title = $state("");

function create(event: SubmitEvent) {
  event.preventDefault();
  void attempt.run(async () => {
    await describeMe({ name });
    go(`/c/${(await ask("create_club", { name: title })).club}`);
  });
}
</script>

<Page title={t("start-club")}>
  <h1>{t("start-club")}</h1>
  <p>{clubWords("explained")}</p>
  {#if backend.device}
    <p class="panel" data-no-clubs>{clubWords("on-a-server")} {sentence(backend.device.needsServer)}</p>
  {:else if isOutsider()}
    <p class="panel" data-private>{t("private-server")}</p>
  {:else}
    <form class="panel stack" onsubmit={create} oninput={() => attempt.clear()}>
      <label class="stack">{clubWords("name")}<input type="text" bind:value={title} required autocomplete="off" /></label>
      {#if !isNamed}<NameField bind:name />{/if}
      <ErrorMessage error={attempt.error} />
      <button class="button primary">{clubWords("create")}</button>
    </form>
  {/if}
</Page>
