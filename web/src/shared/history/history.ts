/**
 * My games, and a summary of each finished deal's review. All of it follows from the logs of the
 * tables where I hold a seat, so what is stored here is only a cache.
 */
import { createSubscriber } from "svelte/reactivity";
import type { Shapes } from "../../api/types";
import { ask, pause, type RequestError } from "../../backend/ask";
import { listSeats } from "../../backend/seats";
import { store } from "../../store/store";
import { counted, dealsOf, type MyDeal, type Person, type Played, playedOf } from "./games";

/** An idea that was missed in a deal: what it cost in all, and its costliest turn. */
export type Lesson = {
  table: string;
  deal: number;
  seat: number;
  turn: number;
  cost: number;
  reason: string;
};
/** The `cost` of the `turns` that I made without help, and their lessons, worst first. */
export type Summary = { turns: number; cost: number; lessons: Lesson[] };
export type ReviewedDeal = MyDeal & Summary;

/** "other" is a practice table, never asked about again. "gone" is, as a backup may restore it. */
type Known = Record<string, Played | "other" | "gone" | undefined>;
/** The deals of the day are kept apart, so that the home page need not read all my games. */
export type Part = "games" | "dailies";
type Summaries = Record<string, (Summary & { version: string }) | undefined>;

/** Only so many of the latest deals are reviewed. */
const MOST_REVIEWED = 200;
/** Few at a time, because loading a table replays its log and blocks the pocket app's worker. */
const TABLES_AT_ONCE = 5;
const MOST_FAILURES = 3;

let announce = () => {};
const follow = createSubscriber((update) => {
  announce = update;
});

const seatKey = ({ table, token }: Shapes["HeldSeat"]) => `${table} ${token}`;
const dealKey = ({ table, deal, seat }: MyDeal) => `${table} ${deal} ${seat}`;

function known(part: Part): Known {
  follow();
  const stored = { ...(part === "games" && store.history.get()), ...store.dailyHistory.get() };
  const entries = Object.entries(stored as Known);
  // An entry from before there were people is asked about again.
  return Object.fromEntries(
    entries.filter(([, game]) => typeof game === "string" || game?.persons),
  );
}

/** The games that count, oldest first. Like all that is read here, it is reactive. */
export const myGames = (part: Part = "games"): Played[] =>
  counted(Object.values(known(part)).filter((game) => typeof game === "object"));

/** Whether every table has been asked about, at some time. */
export function isComplete(part: Part): boolean {
  follow();
  return store.gathered.get()[part] === true;
}

/** The tables whose games were still going on when they were last asked about. */
export const unfinishedTables = (): string[] =>
  myGames().flatMap(({ table, finished }) => (finished ? [] : table));

/** The latest deals in which the person made a turn, oldest first. */
export const dealsToReview = (person: Person = null): MyDeal[] =>
  dealsOf(myGames(), person).slice(-MOST_REVIEWED);

/** Those of them that today's expert has reviewed so far. */
export function reviewedDeals(person: Person = null): ReviewedDeal[] {
  const [summaries, version] = [store.summaries.all() as Summaries, store.reviewVersion.get()];
  return dealsToReview(person).flatMap((deal) => {
    const summary = summaries[dealKey(deal)];
    return summary?.version === version ? { ...deal, ...summary } : [];
  });
}

/** Keeps what was answered about these seats. */
export function noteGames(asked: Shapes["HeldSeat"][], games: Shapes["Game"][]): void {
  for (const seat of asked) {
    const game = games.find(({ table }) => table === seat.table);
    const played = game ? (playedOf(game, seat.token) ?? "other") : "gone";
    const cache = game?.daily ? store.dailyHistory : store.history;
    cache.update((all) => ({ ...all, [seatKey(seat)]: played }));
  }
  announce();
}

export const forgetGame = (table: string): void =>
  keepOnly("games", (key) => !key.startsWith(`${table} `));

function keepOnly(part: Part, isKept: (key: string) => boolean): void {
  for (const cache of part === "games"
    ? [store.history, store.dailyHistory]
    : [store.dailyHistory]) {
    const entries = Object.entries(cache.get());
    const kept = entries.filter(([key]) => isKept(key));
    if (kept.length < entries.length) cache.set(Object.fromEntries(kept));
  }
  announce();
}

/** Asks about each table that may have changed, a few at a time. */
export async function gatherGames(part: Part, signal: AbortSignal): Promise<void> {
  const seats = (await listSeats(part)).filter(({ token }) => token);
  const held = new Set(seats.map(seatKey));
  keepOnly(part, (key) => held.has(key));
  // The pocket app lists every game, whichever part is wanted.
  const dailies = known("dailies");
  const games = seats.every((seat) => seatKey(seat) in dailies) ? dailies : known("games");
  const unsettled = seats.filter((seat) => {
    const game = games[seatKey(seat)];
    return typeof game === "object" ? !game.finished : game !== "other";
  });
  if (seats.some((seat) => !games[seatKey(seat)])) setComplete(part, false);
  // Even with nothing to ask about, the answer says whether the expert has changed.
  for (
    let first = part === "games";
    (first || unsettled.length) && !signal.aborted;
    first = false
  ) {
    const held = unsettled.splice(0, TABLES_AT_ONCE);
    const answer = await ask("my_games", { held }, 30);
    store.reviewVersion.set(answer.review_version);
    noteGames(held, answer.games);
  }
  if (!unsettled.length) setComplete(part, true);
}

function setComplete(part: Part, complete: boolean): void {
  store.gathered.update((all) => ({ ...all, [part]: complete }));
  announce();
}

/** Has the deals reviewed, one at a time and newest first. One that fails holds up no other. */
export async function gatherReviews(signal: AbortSignal, person: Person = null): Promise<void> {
  const done = new Set(reviewedDeals(person).map(dealKey));
  const failures: unknown[] = [];
  for (const deal of dealsToReview(person).reverse()) {
    if (signal.aborted || failures.length >= MOST_FAILURES) break;
    if (done.has(dealKey(deal))) continue;
    try {
      await gatherReview(deal, signal);
    } catch (error) {
      if ((error as RequestError).code === "no-such-table") forgetGame(deal.table);
      else failures.push(error);
    }
  }
  if (failures.length) throw failures[0];
}

async function gatherReview(mine: MyDeal, signal: AbortSignal): Promise<void> {
  const { table, deal, seat } = mine;
  while (!signal.aborted) {
    // A hidden tab asks for nothing, since its owner may be playing in another.
    const answer = document.hidden ? null : await ask("review", { table, deal, seat }, 30);
    if (answer?.review) {
      const summary = {
        ...summaryOf(mine, answer.review, answer.hinted),
        version: store.reviewVersion.get(),
      };
      store.summaries.set(dealKey(mine), summary);
      return announce();
    }
    await pause(400);
  }
}

function summaryOf(
  { table, deal, seat }: MyDeal,
  review: Shapes["Review"],
  hinted: number[],
): Summary {
  const own = review.turns.filter(({ by, turn }) => !by && !hinted.includes(turn));
  return {
    turns: own.length,
    cost: own.reduce((sum, { cost }) => sum + cost, 0),
    lessons: review.lessons.map(({ turns, cost, reason }) => ({
      ...{ table, deal, seat },
      ...{ turn: turns[0], cost, reason },
    })),
  };
}
