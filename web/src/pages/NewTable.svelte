<script lang="ts">
import { Attempt } from "../app/attempt.svelte";
import Failure from "../app/Failure.svelte";
import { t } from "../app/i18n";
import Page from "../app/Page.svelte";
import { settings } from "../app/settings.svelte";
import { startTable } from "../server/starting";
import type { Player } from "../server/types";
import { STANDARD } from "../table/scores";

const RANGES = [
  ["opening", 1, 100],
  ["jokers", 0, 4],
  ["joker_penalty", 0, 100],
  ["kalooki_bonus", 0, 100],
] as const;

const attempt = new Attempt();
let name = $state(settings.name);
const others = $state<(Player | "nobody")[]>(["human", "nobody", "nobody"]);
const rules = $state({ ...STANDARD });
let match = $state<"one" | "deals" | "limit">("one");
let lengths = $state({ deals: 5, limit: 150 });
let clock = $state<number | null>(null);

function create(event: SubmitEvent) {
  event.preventDefault();
  const seats = ["human", ...others.filter((player) => player !== "nobody")];
  const length = match === "one" ? {} : { [match]: lengths[match] };
  void attempt.run(() => startTable("/api/tables", { seats, rules, clock, ...length }, name));
}
</script>

<Page title={t("new-table")}>
  <h1>{t("new-table")}</h1>
  <form class="stack" onsubmit={create} oninput={() => attempt.clear()}>
    <div class="panel stack">
      <label class="field">
        {t("your-name")}
        <input class="own-name" type="text" bind:value={name} required autocomplete="nickname" />
      </label>
      {#each others as _, place}
        <label class="field">
          {t("seat", { number: place + 2 })}
          <select bind:value={others[place]}>
            {#if place}<option value="nobody">{t("player-nobody")}</option>{/if}
            {#each ["human", "easy", "normal", "expert"] as const as player}
              <option value={player}>{t(`player-${player}`)}</option>
            {/each}
          </select>
        </label>
      {/each}
    </div>
    <div class="panel stack">
      <label class="field">
        <span>{t("match")}<small class="soft">{t(`match-${match}-explained`)}</small></span>
        <select bind:value={match}>
          {#each ["one", "deals", "limit"] as const as kind}<option value={kind}>{t(`match-${kind}`)}</option>{/each}
        </select>
      </label>
      {#if match !== "one"}
        <label class="field">
          {t(`length-${match}`)}
          <input type="number" required min="1" max={match === "deals" ? 100 : 10000} bind:value={lengths[match]} />
        </label>
      {/if}
      <label class="field">
        <span>{t("clock")}<small class="soft">{t("clock-explained")}</small></span>
        <select bind:value={clock}>
          <option value={null}>{t("no-clock")}</option>
          {#each [30, 60, 120, 300] as seconds}<option value={seconds}>{t("seconds", { seconds })}</option>{/each}
        </select>
      </label>
    </div>
    <details class="panel">
      <summary>{t("house-rules")}</summary>
      <div class="stack">
        {#each RANGES as [rule, min, max]}
          <label class="field">
            <span>{t(`rule-${rule}`)}<small class="soft">{t(`rule-${rule}-explained`)}</small></span>
            <input type="number" required {min} {max} bind:value={rules[rule]} />
          </label>
        {/each}
        <label class="field">
          <span>{t("rule-low_ace")}<small class="soft">{t("rule-low_ace-explained")}</small></span>
          <input type="checkbox" bind:checked={rules.low_ace} />
        </label>
        <label class="field">
          <span>{t("rule-take")}<small class="soft">{t(`take-${rules.take}-explained`)}</small></span>
          <select bind:value={rules.take}>
            {#each ["any-meld", "use-card", "free"] as const as take}<option value={take}>{t(`take-${take}`)}</option>{/each}
          </select>
        </label>
      </div>
    </details>
    <Failure trouble={attempt.trouble} />
    <button class="button primary">{t("create-table")}</button>
  </form>
</Page>

<style>
  [type="number"] {
    flex: none;
    width: 5.5rem;
  }

  .own-name {
    width: 60%;
  }

  summary {
    font-weight: 600;
    line-height: 28px;
    cursor: pointer;
  }
</style>
