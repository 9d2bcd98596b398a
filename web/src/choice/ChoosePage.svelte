<script lang="ts">
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { go } from "../app/router.svelte";
import Chooser from "./Chooser.svelte";

function done(event: SubmitEvent) {
  event.preventDefault();
  go("/");
}
</script>

<Page title={t("choose-game")}>
  <h1>{t("choose-game")}</h1>
  <form class="stack" onsubmit={done}>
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
