<script lang="ts">
import Chooser from "../../shared/rules/Chooser.svelte";
import { go } from "../../ui/browser/router.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import Opponents from "./Opponents.svelte";

function done(event: SubmitEvent) {
  event.preventDefault();
  go("/");
}
</script>

<Page title={t("choose-game")}>
  <form class="stack" onsubmit={done}>
    <div class="field">
      <h1>{t("choose-game")}</h1>
      <button class="button primary">{t("done")}</button>
    </div>
    <Opponents />
    <Chooser />
  </form>
</Page>

<style>
  /* One tap has chosen, so the way on stays in sight. */
  .field {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.3rem 0;
    background: var(--page);
  }

  .primary {
    min-width: 8rem;
  }

  form :global(:is(input, select, summary, button, .error)) {
    scroll-margin-top: 4rem;
  }
</style>
