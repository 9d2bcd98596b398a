<script lang="ts">
import { untrack } from "svelte";
import type { Shapes } from "../api/types";
import { ask } from "../backend/ask";
import { backend } from "../backend/backend";
import { listSeats } from "../backend/seats";
import { refreshWaiting, waiting } from "../backend/waiting.svelte";
import GameRow from "../shared/history/GameRow.svelte";
import { unfinishedTables } from "../shared/history/history";
import { store } from "../store/store";
import { Attempt } from "../ui/attempt.svelte";
import { guardTaps } from "../ui/browser/taps";
import { screen } from "../ui/browser/visibility.svelte";
import ErrorMessage from "../ui/ErrorMessage.svelte";
import { t } from "../words/i18n";

/** All the games in which someone waits for me, and the latest few of the others that go on. */
const [ASKED, MOST_ASKED, OTHERS, LOOK_EVERY] = [8, 30, 2, 20_000];
const listing = new Attempt();
let games = $state.raw(store.homeGames.get());

async function list() {
  const [seats] = await Promise.all([listSeats("recent"), refreshWaiting()]);
  // A server puts the games that go on first, but the pocket app cannot.
  const known = new Set(backend.device ? unfinishedTables() : []);
  const held = seats
    .filter(({ table }, place) => place < waiting.turns.length + ASKED || known.has(table))
    .slice(0, MOST_ASKED);
  const found = held.length ? (await ask("my_games", { held })).games : [];
  const going = found.filter(({ status, kind }) => status !== "finished" && kind !== "practice");
  const isAwaited = ({ table }: Shapes["Game"]) => waiting.turns.includes(table);
  const left = ({ turn_left }: Shapes["Game"]) => turn_left ?? 0;
  const shown = [
    ...going.filter(isAwaited).sort((one, other) => left(one) - left(other)),
    ...going.filter((game) => !isAwaited(game)).slice(0, OTHERS),
  ];
  // The buttons below are about to move.
  if (shown.length !== games.length) guardTaps();
  games = shown;
  store.homeGames.set(shown.length ? shown.map((game) => ({ ...game, deals: [] })) : null);
}

$effect(() => {
  if (!screen.isShown) return;
  const look = () => untrack(() => listing.run(list));
  const timer = setInterval(look, LOOK_EVERY);
  void look();
  return () => clearInterval(timer);
});
</script>

{#if games.length}
  <section class="stack">
    <div class="field">
      <h2>{t("my-games")}</h2>
      <a class="all" href="/games">{t("all-games")}</a>
    </div>
    {#each [true, false] as mine}
      {const listed = $derived(games.filter(({ my_turn }) => my_turn === mine))}
      {#if listed.length}
        <div class="stack" data-zone={mine ? "turns" : undefined} data-games="unfinished">
          {#each listed as game (game.table)}<GameRow {game} />{/each}
        </div>
      {/if}
    {/each}
  </section>
{/if}
<ErrorMessage error={listing.error} retry={() => listing.run(list)} />

<style>
  .stack {
    gap: 0.4rem;
  }

  .field {
    margin-block: -0.6rem -0.4rem;
  }

  .all {
    padding-left: 1rem;
    font-weight: 600;
    line-height: 44px;
  }
</style>
