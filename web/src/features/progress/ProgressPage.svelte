<script lang="ts">
import { GRADES, tallyOf as puzzleTally } from "../../shared/exercise/generated-puzzles";
import { streakOf } from "../../shared/history/days";
import { ownerOf, type Person, peopleOnDevice, seatsOf } from "../../shared/history/games";
import HistoryLoader from "../../shared/history/HistoryLoader.svelte";
import { myGames } from "../../shared/history/history";
import { attempts, isFinished, today } from "../../shared/history/today";
import Figures from "../../ui/Figures.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { progressWords } from "../../words/progress";
import Costs from "./Costs.svelte";
import Rivals from "./Rivals.svelte";
import { sum, tallyOf } from "./tally";

let person = $state<Person>(null);
const games = $derived(myGames());
const owner = $derived(ownerOf(games));
const people = $derived(peopleOnDevice(games));
const seated = $derived(seatsOf(games, person));
const tally = $derived(tallyOf(seated));
const streak = $derived(streakOf(attempts().filter(isFinished), today()).current);
const solved = sum(GRADES.map((grade) => puzzleTally(grade).solved));
</script>

{#snippet habits()}
  <section class="panel" data-habits>
    <Figures figures={[[progressWords("streak"), streak], [progressWords("puzzles"), solved]]} />
  </section>
{/snippet}

<Page title={progressWords("title")}>
  <h1>{progressWords("title")}</h1>
  <HistoryLoader reviews {person}>
    {#snippet children(working)}
      {#if people.size > 1}
        <label class="field">
          {progressWords("whose")}
          <select bind:value={person}>
            <option value={null}>{people.get(owner ?? "")}</option>
            {#each people as [other, name]}
              {#if other !== owner}<option value={other}>{name}</option>{/if}
            {/each}
          </select>
        </label>
      {/if}
      {#if seated.some(({ game }) => game.deals.length)}
        <section class="panel" data-tally>
          <Figures figures={(["games", "wins", "kalookis"] as const).map((name) => [progressWords(name), tally[name]])} />
        </section>
        {#if person === null}{@render habits()}{/if}
        <Costs {person} {working} />
        {#if tally.rivals.length}<Rivals rivals={tally.rivals} />{/if}
        <p class="soft">{progressWords("what-counts")}</p>
      {:else}
        <p data-empty>{progressWords("empty")}</p>
        {#if solved}{@render habits()}{/if}
        <a class="button primary" href="/">{t("home")}</a>
      {/if}
    {/snippet}
  </HistoryLoader>
</Page>
