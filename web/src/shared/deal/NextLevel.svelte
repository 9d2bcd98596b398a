<script lang="ts">
import { untrack } from "svelte";
import { LEVELS } from "../../api/facts";
import type { Level, State } from "../../api/types";
import { ask } from "../../backend/ask";
import { listSeats } from "../../backend/seats";
import { startTable } from "../../backend/starting";
import { settings } from "../../store/settings.svelte";
import { Attempt } from "../../ui/attempt.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import Face from "../../ui/Face.svelte";
import { t } from "../../words/i18n";
import { characterName, faceAt } from "../../words/players";
import { levelFaced, levelToOffer } from "../history/levels";

/** After a run of wins or losses against one level, it offers the next. */
let { table }: { table: State } = $props();
const ENOUGH = 12;
const attempt = new Attempt();
const level = untrack(() => levelFaced(table.seats));
let offered = $state<Level | null>(null);

async function look(faced: Level) {
  const held = (await listSeats("recent")).slice(0, ENOUGH);
  offered = levelToOffer((await ask("my_games", { held })).games, faced);
}
if (level) look(level).catch(() => {});

const play = (next: Level) =>
  attempt.run(async () => {
    const { deals, limit, rebuys } = table.match;
    const seats = table.seats.map(({ player }) => (player === "human" ? player : next));
    settings.level = next;
    await startTable("create_table", { seats, rules: table.rules, deals, limit, rebuys });
  });
</script>

{#if offered && level}
  {const next = $derived(offered)}
  <div class="panel stack" data-next-level={next}>
    <div class="field">
      <Face face={faceAt({ player: next }, 1)} />
      <p class="grow">{t(LEVELS.indexOf(next) > LEVELS.indexOf(level) ? "level-up" : "level-down", { name: characterName(next, 1) })}</p>
    </div>
    <button class="button" onclick={() => play(next)}>{t("try-level", { level: t(`level-${next}`) })}</button>
    <ErrorMessage error={attempt.error} />
  </div>
{/if}
