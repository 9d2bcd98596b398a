<script lang="ts">
import Chooser from "../../shared/rules/Chooser.svelte";
import { go } from "../../ui/browser/router.svelte";
import Page from "../../ui/Page.svelte";
import { t } from "../../words/i18n";
import Opponents from "./Opponents.svelte";

function done(event: SubmitEvent) {
  event.preventDefault();
  go("/");
}
</script>

<Page title={t("choose-game")}>
  <h1>{t("choose-game")}</h1>
  <form class="stack" onsubmit={done}>
    <Opponents />
    <Chooser />
    <button class="button primary">{t("done")}</button>
  </form>
</Page>

<style>
  /* One tap has chosen, so the way on must not be below the screen's edge. */
  .primary {
    position: sticky;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
  }

  form :global(:is(input, select, summary, button, .error)) {
    scroll-margin-bottom: 4rem;
  }
</style>
