<script lang="ts">
import { untrack } from "svelte";
import type { Shapes } from "../api/types";
import { ask } from "../backend/ask";
import { backend } from "../backend/backend";
import { forgetSeat, listSeats, tokenFor } from "../backend/seats";
import { forgetGame, unfinishedTables } from "../shared/history/history";
import { today } from "../shared/history/today";
import { unusualName } from "../shared/rules/words";
import { settings } from "../store/settings.svelte";
import { Attempt } from "../ui/attempt.svelte";
import { hrefOf } from "../ui/browser/address";
import { guardTaps } from "../ui/browser/taps";
import Confirm from "../ui/Confirm.svelte";
import ErrorMessage from "../ui/ErrorMessage.svelte";
import ListRow from "../ui/ListRow.svelte";
import { dailyWords, dayInWords } from "../words/daily";
import { figure, namesOf, t } from "../words/i18n";
import { pocketWords } from "../words/pocket";
import { progressWords } from "../words/progress";

/** `shared` games have other people in them, who must not be left waiting. */
type Listed = {
  table: string;
  href: string;
  names: string;
  note: string;
  standing: string;
  shared?: boolean;
  counts?: boolean;
  day?: string;
};

const AT_ONCE = 15;
let unasked = $state.raw<Shapes["HeldSeat"][]>();
let games = $state.raw<Shapes["Game"][]>([]);
let damaged = $state.raw<string[]>([]);
let removing = $state.raw<Listed | null>(null);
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

async function remove({ table, shared }: Listed) {
  if (backend.device) await backend.device.erase(table);
  else if (shared) await ask("leave", { table, token: tokenFor(table) ?? "" });
  forgetSeat(table);
  forgetGame(table);
  games = games.filter((game) => game.table !== table);
  damaged = damaged.filter((other) => other !== table);
}

function standing(game: Shapes["Game"]): string {
  const { status, my_turn, score, seat, kind, one_device, winners } = game;
  if (one_device) return status === "finished" ? "" : t("resume");
  if (seat === null) return t("a-record");
  if (kind === "practice") return t("practice");
  if (status !== "finished") return my_turn ? t("your-turn") : t("resume");
  return winners.includes(seat)
    ? t("won")
    : t("points-short", { points: figure(score.totals[seat]) });
}

function listed(game: Shapes["Game"]): Listed {
  const { table, seats, status, updated, one_device, kind, deals, daily } = game;
  const seat = one_device ? null : game.seat;
  const when = { dateStyle: "medium", timeStyle: "short" } as const;
  const date = daily
    ? dayInWords(daily.day, { dateStyle: "medium" })
    : new Date(updated * 1000).toLocaleString(settings.language, when);
  const others = namesOf(seats, seat).filter((_, other) => other !== seat);
  return {
    table,
    href: hrefOf(`/t/${table}${kind === "match" && status === "finished" ? "/result" : ""}`),
    names: daily ? dailyWords("title") : others.join(", "),
    note: [unusualName(game.rules), date, hasCopy(game) && pocketWords("one-of-copies")]
      .filter(Boolean)
      .join(" · "),
    standing: standing(game),
    counts: kind === "match" && deals.length > 0,
    day: daily?.day,
    shared:
      status !== "finished" &&
      !one_device &&
      seats.filter(({ player }) => player === "human").length > 1,
  };
}

const groups: Record<"unfinished" | "past", Listed[]> = $derived({
  unfinished: games.filter(({ status }) => status !== "finished").map(listed),
  past: [
    ...games.filter(({ status }) => status === "finished").map(listed),
    ...damaged.map((table) => ({
      table,
      href: hrefOf(`/t/${table}`),
      names: t("damaged-game"),
      note: table,
      standing: "",
    })),
  ],
});
</script>

{#each ["unfinished", "past"] as const as group}
  {#if groups[group].length}
    <section class="stack" data-games={group}>
      <h2>{t(`games-${group}`)}</h2>
      {#each groups[group] as game (game.table)}
        <!-- Today's deal stays, as it may be played only once. -->
        <ListRow {...game} onremove={game.day === today().day ? undefined : () => (removing = game)} />
      {/each}
    </section>
  {/if}
{/each}
<ErrorMessage error={listing.error} retry={more} />
{#if unasked?.length}<button class="button" onclick={more}>{t("older-games")}</button>{/if}

{#if removing}
  {const game = $derived(removing)}
  <Confirm title={t("remove-question")} yes={t("remove")} no={t("keep-game")} action={() => remove(game)} onclose={() => (removing = null)}>
    <p class="name"><b>{game.names}</b></p>
    <p>{t(backend.device ? "remove-erases" : game.shared ? "remove-shared" : "remove-explained")}</p>
    {#if game.counts || game.day}<p>{progressWords(game.day ? "removed-from-streak" : "removed-too")}</p>{/if}
  </Confirm>
{/if}
