<script lang="ts">
import Cards from "../../cards/Cards.svelte";
import { store } from "../../store/store";
import Page from "../../ui/page/Page.svelte";
import Tile from "../../ui/Tile.svelte";
import { t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
</script>

<Page title={t("learn")}>
  <h1>{t("learn")}</h1>
  <section class="felt stack">
    <p>{t("lesson-goal")}</p>
    <div class="field"><span>{t("lesson-a-set")}</span><Cards words={["Kc", "Kd", "Kh"]} width={30} /></div>
    <div class="field"><span>{t("lesson-a-run")}</span><Cards words={["5s", "6s", "7s"]} width={30} /></div>
    <a class="button primary" href="/lesson">{t(store.lesson.get()?.length ? "lesson-go-on" : "lesson-begin")}</a>
  </section>
  <nav class="tiles">
    <Tile href="/rules" icon="book" title={t("rules")} note={t("rules-note")} />
    <Tile href="/advice" icon="hint" title={t("advice")} note={t("advice-note")} />
    <Tile href="/puzzles" icon="cards" title={reviewWords("puzzles")} note={t("puzzles-note")} />
  </nav>
</Page>

<style>
  section {
    padding: 1rem;
    border-radius: var(--rounder);
  }

  .field > :global(.cards) {
    flex: none;
  }
</style>
