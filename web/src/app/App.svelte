<script lang="ts">
import ReplayPage from "../coach/ReplayPage.svelte";
import LessonPage from "../lesson/LessonPage.svelte";
import Home from "../pages/Home.svelte";
import NewTable from "../pages/NewTable.svelte";
import Rules from "../pages/Rules.svelte";
import TablePage from "../table/TablePage.svelte";
import { t } from "./i18n";
import Nothing from "./Nothing.svelte";
import { arrive, followLink, route } from "./router.svelte";
import { applySettings } from "./settings.svelte";

const [, page, table, , deal] = $derived(route.path.split("/"));

$effect(applySettings);
</script>

<svelte:window onpopstate={arrive} />
<svelte:document onclick={followLink} />

{#key route.visits}
  {#if page === "t" && deal}
    <ReplayPage {table} deal={Number(deal)} />
  {:else if page === "t" && table}
    <TablePage {table} />
  {:else if page === "new"}
    <NewTable />
  {:else if page === "rules"}
    <Rules />
  {:else if page === "learn"}
    <LessonPage />
  {:else if page === ""}
    <Home />
  {:else}
    <Nothing message={t("no-page")} />
  {/if}
{/key}
