<script lang="ts">
import Cards from "../../cards/Cards.svelte";
import Deal from "../../shared/deal/Deal.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Page from "../../ui/Page.svelte";
import { t } from "../../words/i18n";
import { Lesson } from "./lesson.svelte";

const session = new Lesson();
const attempt = new Attempt();
const open = () => attempt.run(() => session.open());

if (session.resumed) void open();
</script>

{#if session.shown}
  <Deal {session} guide={session} fromStart={!session.resumed} />
{:else if !session.resumed || attempt.error}
  <Page title={t("learn")}>
    <h1>{t("learn")}</h1>
    <p>{t("lesson-goal")}</p>
    <div class="panel field"><span>{t("lesson-a-set")}</span><Cards words={["Kc", "Kd", "Kh"]} width={34} /></div>
    <div class="panel field"><span>{t("lesson-a-run")}</span><Cards words={["5s", "6s", "7s"]} width={34} /></div>
    <ErrorMessage error={attempt.error} />
    <button class="button primary" onclick={open}>{t("lesson-begin")}</button>
  </Page>
{/if}

<style>
  .field > :global(.cards) {
    flex: none;
  }
</style>
