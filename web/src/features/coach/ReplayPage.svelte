<script lang="ts">
import { ask } from "../../backend/ask";
import { reviewAddress } from "../../shared/history/links";
import RecordLink from "../../shared/sharing/RecordLink.svelte";
import Loading from "../../ui/Loading.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { reviewWords } from "../../words/review";
import PastDeal from "./PastDeal.svelte";
import RematchNotice from "./RematchNotice.svelte";
import Step from "./Step.svelte";
import { mySeat } from "./seat";

let { table, deal }: { table: string; deal: number } = $props();

const load = () => Promise.all([ask("replay", { table, deal }), mySeat(table)]);
const beside = (by: number) => reviewAddress({ table, deal: deal + by });
</script>

<Page title={t("deal", { number: deal })}>
  <div class="field">
    <h1>{t("deal", { number: deal })}</h1>
    <a class="button" href="/t/{table}">{t("back-to-table")}</a>
  </div>
  <Loading {load}>
    {#snippet children([replay, mine])}
      {#if replay.deals > 1}
        <nav class="field" aria-label={reviewWords("deals")}>
          <Step icon="back" label={reviewWords("previous-deal")} href={deal > 1 && beside(-1)} />
          {reviewWords("deal-of", { number: deal, count: replay.deals })}
          <Step icon="forward" label={reviewWords("next-deal")} href={deal < replay.deals && beside(1)} />
        </nav>
      {/if}
      {#if replay.names_spoilt}<p role="note">{t("names-spoilt")}</p>{/if}
      <PastDeal of={{ table, deal }} {replay} {mine} />
      <RecordLink {table} />
      {#if mine !== null}<RematchNotice {table} />{/if}
    {/snippet}
  </Loading>
</Page>
