<script lang="ts">
import { untrack } from "svelte";
import type { Shapes } from "../../api/types";
import { ask } from "../../backend/ask";
import { backend } from "../../backend/backend";
import { forgetSeat, listSeats, tokenFor } from "../../backend/seats";
import GameRow from "../../shared/history/GameRow.svelte";
import { forgetGame, noteGames, unfinishedTables } from "../../shared/history/history";
import { titleOf } from "../../shared/history/links";
import { today } from "../../shared/history/today";
import { store } from "../../store/store";
import { Attempt } from "../../ui/attempt.svelte";
import { hrefOf } from "../../ui/browser/address";
import { guardTaps } from "../../ui/browser/taps";
import Confirm from "../../ui/dialogs/Confirm.svelte";
import ErrorMessage from "../../ui/ErrorMessage.svelte";
import ListRow from "../../ui/ListRow.svelte";
import { t } from "../../words/i18n";
import { pocketWords } from "../../words/pocket";
import { progressWords } from "../../words/progress";

const AT_ONCE = 15;
let unasked = $state.raw<Shapes["HeldSeat"][]>();
let games = $state.raw<Shapes["Game"][]>([]);
let damaged = $state.raw<string[]>([]);
/** A damaged one has no `game`. */
let removing = $state.raw<{ table: string; game?: Shapes["Game"] } | null>(null);
const listing = new Attempt();
const asked = new Set<string>();

/** The next seats to list. A server puts the games that go on first, but the pocket app cannot. */
function nextBatch(seats: Shapes["HeldSeat"][]): Shapes["HeldSeat"][] {
  const going = new Set(backend.device && !unasked ? unfinishedTables() : []);
  const older = seats.slice(AT_ONCE).filter(({ table }) => going.has(table));
  return [...seats.slice(0, AT_ONCE), ...older.slice(0, AT_ONCE)];
}

const more = () =>
  listing.run(async () => {
    // The older games appear where the button was.
    const guard = unasked && guardTaps;
    const seats = (await listSeats(unasked ? "games" : "recent")).filter(
      ({ table }) => !asked.has(table),
    );
    const held = nextBatch(seats);
    if (held.length) {
      const found = await ask("my_games", { held });
      if (backend.device) noteGames(held, found.games);
      [games, damaged] = [
        [...games, ...found.games],
        [...damaged, ...found.damaged],
      ];
    }
    for (const { table } of held) asked.add(table);
    unasked = seats.filter(({ table }) => !asked.has(table));
    guard?.();
  });
void untrack(more);

/** Restoring keeps both copies of a game that went on differently on two devices. */
const hasCopy = ({ table, begun }: Shapes["Game"]): boolean =>
  backend.device !== undefined &&
  tokenFor(table) !== null &&
  games.some(
    (other) =>
      other.table !== table && other.begun === begun && tokenFor(other.table) === tokenFor(table),
  );

/** Other people are in it, and must not be left waiting. */
const isShared = ({ status, one_device, seats }: Shapes["Game"]): boolean =>
  status !== "finished" &&
  !one_device &&
  seats.filter(({ player }) => player === "human").length > 1;

async function remove(table: string, game?: Shapes["Game"]) {
  if (backend.device) await backend.device.erase(table);
  else if (game && isShared(game)) await ask("leave", { table, token: tokenFor(table) ?? "" });
  forgetSeat(table);
  forgetGame(table);
  store.homeGames.set(null);
  games = games.filter((other) => other.table !== table);
  damaged = damaged.filter((other) => other !== table);
}
</script>

{#each ["unfinished", "past"] as const as group}
  {const listed = $derived(games.filter(({ status }) => (status === "finished") === (group === "past")))}
  {const broken = $derived(group === "past" ? damaged : [])}
  {#if listed.length || broken.length}
    <section class="stack" data-games={group}>
      <h2>{t(`games-${group}`)}</h2>
      {#each listed as game (game.table)}
        <!-- Today's deal stays, as it may be played only once. -->
        {const onremove = $derived(game.daily?.day === today().day ? undefined : () => (removing = { table: game.table, game }))}
        <GameRow {game} remark={hasCopy(game) && pocketWords("one-of-copies")} {onremove} />
      {/each}
      {#each broken as table (table)}
        <ListRow href={hrefOf(`/t/${table}`)} names={t("damaged-game")} note={table} standing="" onremove={() => (removing = { table })} />
      {/each}
    </section>
  {/if}
{/each}
{#if unasked && !games.length && !damaged.length}<p class="soft">{t("no-games")}</p>{/if}
<ErrorMessage error={listing.error} retry={more} />
{#if unasked?.length}<button class="button" onclick={more}>{t("older-games")}</button>{/if}

{#if removing}
  {const { table, game } = $derived(removing)}
  <Confirm title={t("remove-question")} yes={t("remove")} no={t("keep-game")} action={() => remove(table, game)} onclose={() => (removing = null)}>
    <p class="name"><b>{game ? titleOf(game) : t("damaged-game")}</b></p>
    <p>{t(backend.device ? "remove-erases" : game && isShared(game) ? "remove-shared" : "remove-explained")}</p>
    {#if game?.daily || (game?.kind === "match" && game.deals.length)}<p>{progressWords(game.daily ? "removed-from-streak" : "removed-too")}</p>{/if}
  </Confirm>
{/if}
