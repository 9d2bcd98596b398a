<script lang="ts">
import { FACTS } from "../../api/facts";
import { backend } from "../../backend/backend";
import { describeMe, isOutsider, me } from "../../backend/person.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Face from "../../ui/Face.svelte";
import NameField from "../../ui/NameField.svelte";
import Page from "../../ui/page/Page.svelte";
import Tile from "../../ui/Tile.svelte";
import { t } from "../../words/i18n";
import { meWords } from "../../words/me";
import { progressWords } from "../../words/progress";
import Devices from "./Devices.svelte";
import Notifications from "./Notifications.svelte";

const [attempt, choosing] = [new Attempt(), new Attempt()];
let name = $derived(settings.name);

function save(event: Event) {
  event.preventDefault();
  void attempt.run(() => describeMe({ name }));
}
</script>

<Page title={t("me")}>
  <div class="row"><Face face={settings.face} /><h1 class="grow"><bdi>{settings.name || t("me")}</bdi></h1></div>
  <form class="panel stack" onsubmit={save} onchange={save} oninput={() => attempt.clear()}>
    <NameField bind:name />
    {#if name !== settings.name}<button class="button primary">{meWords("save")}</button>{/if}
    <ErrorMessage error={attempt.error ?? choosing.error} />
    <details>
      <summary>{meWords("face")}</summary>
      <div class="faces">
        {#each FACTS.faces as face}
          <button type="button" class="button icon" aria-pressed={face === settings.face} onclick={() => choosing.run(() => describeMe({ face }))}>{face}</button>
        {/each}
      </div>
    </details>
  </form>
  <nav class="tiles">
    <Tile href="/games" icon="cards" title={t("my-games")} note={t("games-note")} />
    <Tile href="/progress" icon="flame" title={progressWords("title")} note={t("progress-note")} />
  </nav>
  {#if !isOutsider()}<a class="button" href="/club">{t("start-club")}</a>{/if}
  {#if me.access === "owner"}<a class="button" href="/server">{meWords("server")}</a>{/if}
  {#if me.person}
    <Notifications />
    <Devices />
  {:else if backend.people}
    <p class="soft">{meWords("elsewhere")}</p>
  {/if}
</Page>

<style>
  summary {
    line-height: 44px;
    cursor: pointer;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 0.3rem;
    font-size: 1.5rem;
  }
</style>
