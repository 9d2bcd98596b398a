<script lang="ts">
import ChoosePage from "../choice/ChoosePage.svelte";
import SentSet from "../choice/SentSet.svelte";
import ReplayPage from "../coach/ReplayPage.svelte";
import TurnPage from "../coach/TurnPage.svelte";
import TodayPage from "../daily/TodayPage.svelte";
import LessonPage from "../lesson/LessonPage.svelte";
import NewPad from "../pad/NewPad.svelte";
import PadPage from "../pad/PadPage.svelte";
import Advice from "../pages/Advice.svelte";
import Home from "../pages/Home.svelte";
import NewTable from "../pages/NewTable.svelte";
import Rules from "../pages/Rules.svelte";
import ProgressPage from "../progress/ProgressPage.svelte";
import PuzzlePage from "../puzzles/PuzzlePage.svelte";
import PuzzlesPage from "../puzzles/PuzzlesPage.svelte";
import { wakeSound } from "../table/alerts";
import TablePage from "../table/TablePage.svelte";
import { t } from "./i18n";
import Nothing from "./Nothing.svelte";
import { followLink, matchHistory, route, travelled } from "./router.svelte";
import { applySettings } from "./settings.svelte";

const [, page, table, part, deal, , turn, mode] = $derived(route.path.split("/"));

$effect(applySettings);
$effect(matchHistory);

/** A browser cannot point at a faulty field that is folded away, and would say nothing. */
function unfold({ target }: Event) {
  const section = (target as Element).closest("details");
  if (section) section.open = true;
}
</script>

<svelte:window onpopstate={travelled} onclick={wakeSound} onpointerup={wakeSound} onchange={wakeSound} />
<svelte:document onclick={followLink} oninvalidcapture={unfold} />

{#key route.visits}
  {#if page === "t" && turn}
    <TurnPage {table} deal={Number(deal)} turn={Number(turn)} trying={mode === "try"} />
  {:else if page === "t" && deal}
    <ReplayPage {table} deal={Number(deal)} />
  {:else if page === "t" && part === "rules"}
    <Rules {table} />
  {:else if page === "t" && table}
    <TablePage {table} />
  {:else if page === "today"}
    <TodayPage />
  {:else if page === "progress"}
    <ProgressPage />
  {:else if page === "new"}
    <NewTable />
  {:else if page === "p" && part === "rules"}
    <Rules {table} />
  {:else if page === "p" && table}
    <PadPage pad={table} />
  {:else if page === "pad"}
    <NewPad />
  {:else if page === "choose"}
    {const code = $derived(route.path.split("/")[2])}
    {#if code}<SentSet {code} />{:else}<ChoosePage />{/if}
  {:else if page === "rules"}
    <Rules />
  {:else if page === "puzzles"}
    {const name = $derived(route.path.split("/")[2])}
    {#if name}<PuzzlePage {name} />{:else}<PuzzlesPage />{/if}
  {:else if page === "advice"}
    <Advice />
  {:else if page === "learn"}
    <LessonPage />
  {:else if page === ""}
    <Home />
  {:else}
    <Nothing message={t("no-page")} />
  {/if}
{/key}
