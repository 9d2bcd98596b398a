<script lang="ts">
import Deal from "../../shared/deal/Deal.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { Lesson } from "./lesson.svelte";

const session = new Lesson();
const attempt = new Attempt();
const open = () => attempt.run(() => session.open());

void open();
</script>

{#if session.shown}
  <Deal {session} guide={session} fromStart={!session.resumed} />
{:else}
  <Page title={t("learn")}>
    <h1>{t("learn")}</h1>
    {#if attempt.error}<ErrorMessage error={attempt.error} retry={open} />{:else}<p role="status">{t("loading")}</p>{/if}
  </Page>
{/if}
