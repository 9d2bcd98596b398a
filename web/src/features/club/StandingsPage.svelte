<script lang="ts">
import type { Question } from "../../api/types";
import { ask } from "../../backend/ask";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import { download } from "../../ui/dialogs/download";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Loading from "../../ui/Loading.svelte";
import { clubWords } from "../../words/club";
import { t } from "../../words/i18n";
import { padWords } from "../../words/pad";
import HeadToHead from "./HeadToHead.svelte";
import InClub from "./InClub.svelte";
import Skills from "./Skills.svelte";
import Standings from "./Standings.svelte";

let { club }: { club: string } = $props();
const ALL_TIME = 0;
const saving = new Attempt();
let picked = $state<number>();
let where = $state<Question<"standings">["where"]>(null);

const save = (year: number) =>
  saving.run(async () => {
    const separator = padWords("separator") as Question<"standings_as_csv">["separator"];
    const { file } = await ask("standings_as_csv", {
      club,
      year,
      where,
      language: settings.language,
      separator,
    });
    await download(`kalooki-${year || "all"}.csv`, file, "text/csv");
  });
</script>

<InClub {club}>
  {#snippet children(state)}
    {const year = $derived(picked ?? state.year)}
    <div class="field">
      <h1>{clubWords("standings")}</h1>
      <a class="button" href="/c/{club}">{t("to-club")}</a>
    </div>
    <select aria-label={clubWords("year")} bind:value={() => year, (chosen) => (picked = chosen)}>
      {#each { length: state.year - state.first_year + 1 }, back}<option value={state.year - back}>{state.year - back}</option>{/each}
      <option value={ALL_TIME}>{clubWords("all-time")}</option>
    </select>
    <select aria-label={clubWords("where")} bind:value={where}>
      {#each [null, "table", "pad"] as const as kind}<option value={kind}>{clubWords(`where-${kind ?? "all"}`)}</option>{/each}
    </select>
    <Loading load={() => ask("standings", { club, year, where }, 60)}>
      {#snippet children(rows)}
        {const played = $derived(rows.filter(({ matches }) => matches))}
        <section class="panel stack">
          <Standings {rows} />
          <p class="soft">{clubWords("standings-explained")}</p>
          {#if played.length}<button class="button" onclick={() => save(year)}>{padWords("save-csv")}</button>{/if}
          <ErrorMessage error={saving.error} />
        </section>
        <Skills {club} {year} members={state.members} />
        {#if played.length > 1 && !where}<HeadToHead {club} {year} rows={played} />{/if}
      {/snippet}
    </Loading>
  {/snippet}
</InClub>
