<script lang="ts">
import { FACTS, PLAYERS } from "../../api/facts";
import type { Player } from "../../api/types";
import { backend } from "../../backend/backend";
import { startTable } from "../../backend/starting";
import Chooser from "../../shared/rules/Chooser.svelte";
import { chosen } from "../../shared/rules/chosen.svelte";
import { labelled } from "../../shared/rules/words";
import SlowTerms, { slowTable, usualSlowChoice } from "../../shared/seats/SlowTerms.svelte";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import { AppError } from "../../ui/errors";
import NameField from "../../ui/NameField.svelte";
import Page from "../../ui/page/Page.svelte";
import { t } from "../../words/i18n";
import { sharingWords } from "../../words/sharing";
import Join from "./Join.svelte";

const attempt = new Attempt();
const isNamed = settings.name !== "";
let name = $state(settings.name);
const others = $state<(Player | "nobody")[]>([
  "human",
  ...Array(FACTS.most_players - 2).fill("nobody"),
]);
let way = $state<"now" | "over-days" | "one-device">(backend.device ? "one-device" : "now");
const oneDevice = $derived(way === "one-device");
let slow = $state(usualSlowChoice());
const friends = $state<string[]>(Array(FACTS.most_players - 1).fill(""));
let clock = $state<number | null>(null);

function create(event: SubmitEvent) {
  event.preventDefault();
  const seats: Player[] = ["human", ...others.filter((player) => player !== "nobody")];
  const named = friends.filter((_, place) => others[place] === "human");
  // At a live table, more seats are added as people come.
  const apart = way === "now" ? { seats: Array<Player>(2).fill("human"), clock } : slowTable(slow);
  void attempt.run(() =>
    oneDevice
      ? startTable("create_on_one_device", { ...chosen.terms, seats, friends: named }, name)
      : startTable("create_table", { ...chosen.terms, ...apart }, name),
  );
}
</script>

<Page title={t("play-friends")}>
  <h1>{t("play-friends")}</h1>
  {#if !backend.device}<Join />{/if}
  <div class="field">
    <h2>{t("new-table")}</h2>
    <a class="button" href="/club">{t("start-club")}</a>
  </div>
  <form class="stack" onsubmit={create} oninput={() => attempt.clear()}>
    <fieldset class="panel stack" aria-label={sharingWords("where")}>
      {#each ["now", "over-days", "one-device"] as const as value}
        <label class="field">
          <span>{sharingWords(value)}<small class="soft">{sharingWords(`${value}-explained`)}</small></span>
          <input type="radio" name="where" {value} bind:group={way} />
        </label>
      {/each}
      {#if backend.device && !oneDevice}
        <ErrorMessage error={new AppError(backend.device.needsServer)} />
      {/if}
    </fieldset>
    {#if !isNamed}<div class="panel"><NameField bind:name /></div>{/if}
    {#if oneDevice}
      <div class="panel stack">
        {#each others as _, place}
          <label class="field">
            {t("seat", { number: place + 2 })}
            <select bind:value={others[place]}>
              {#if place}<option value="nobody">{t("player-nobody")}</option>{/if}
              {#each PLAYERS as player}
                <option value={player}>{t(`player-${player}`)}</option>
              {/each}
            </select>
          </label>
          {#if others[place] === "human"}
            <label class="field">
              {sharingWords("name")}
              <input
                class="own-name"
                type="text"
                bind:value={friends[place]}
                required
                autocomplete="off"
                aria-label={sharingWords("name-in-seat", { number: place + 2 })}
              />
            </label>
          {/if}
        {/each}
      </div>
    {/if}
    <details class="panel" data-game>
      <summary>{t("choose-game")} <b><bdi>{labelled(chosen.terms)}</bdi></b></summary>
      <Chooser />
    </details>
    {#if way === "over-days"}
      <div class="panel stack"><SlowTerms bind:terms={slow} /></div>
    {:else if !oneDevice}
      <label class="panel field">
        <span>{t("clock")}<small class="soft">{t("clock-explained")}</small></span>
        <select bind:value={clock}>
          <option value={null}>{t("no-clock")}</option>
          {#each FACTS.clocks as seconds}<option value={seconds}>{t("seconds", { seconds })}</option>{/each}
        </select>
      </label>
    {/if}
    <ErrorMessage error={attempt.error} />
    <button class="button primary">{t("create-table")}</button>
  </form>
</Page>

<style>
  [data-game] {
    padding: 0.2rem 0.5rem;
  }

  [data-game] > summary {
    padding: 0 0.4rem;
  }

  .own-name {
    width: 60%;
  }
</style>
