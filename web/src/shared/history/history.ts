/**
 * My games, and a summary of each finished deal's review. All of it follows from the logs of the
 * tables where this browser holds a seat, so what is stored here is only a cache.
 */
import { createSubscriber } from "svelte/reactivity";
import type { Shapes } from "../../api/types";
import { ask, pause, type RequestError } from "../../backend/ask";
import { heldSeats, syncSeats } from "../../backend/seats";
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
/** The `cost` of the `turns` that I made myself, and their lessons, worst first. */
export type Summary = { turns: number; cost: number; lessons: Lesson[] };
export type ReviewedDeal = MyDeal & Summary;

/** "other" is a practice table, never asked about again. "gone" is, as a backup may restore it. */
type Known = Record<string, Played | "other" | "gone" | undefined>;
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
const seats = () => heldSeats().filter(({ token }) => token);

function known(): Known {
  follow();
  const entries = Object.entries(store.history.get() as Known);
  // An entry from before deals had keys has no token either, and is asked about again.
  return Object.fromEntries(entries.filter(([, game]) => typeof game === "string" || game?.token));
}

/** The games that count, oldest first. Like all that is read here, it is reactive. */
export function myGames(): Played[] {
  const games = known();
  const found = seats().map((seat) => games[seatKey(seat)]);
  return counted(found.filter((game) => typeof game === "object"));
}

/** Whether every table has been asked about, at some time. */
export function isComplete(): boolean {
  const games = known();
  return seats().every((seat) => seatKey(seat) in games);
}

/** The seats of games that were still going on when they were last asked about. */
export function unfinishedSeats(): Shapes["HeldSeat"][] {
  const games = known();
  return seats().filter((seat) => {
    const game = games[seatKey(seat)];
    return typeof game === "object" && !game.finished;
  });
}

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

/** Keeps what was answered about these seats, and forgets those that are no longer held. */
export function noteGames(asked: Shapes["HeldSeat"][], games: Shapes["Game"][]): void {
  const all = store.history.get();
  for (const seat of asked) {
    const game = games.find(({ table }) => table === seat.table);
    all[seatKey(seat)] = game ? (playedOf(game, seat.token) ?? "other") : "gone";
  }
  const held = new Set(seats().map(seatKey));
  store.history.set(Object.fromEntries(Object.entries(all).filter(([key]) => held.has(key))));
  announce();
}

/** Asks about each table that may have changed, a few at a time. */
export async function gatherGames(signal: AbortSignal): Promise<void> {
  await syncSeats();
  const games = known();
  const unsettled = seats().filter((seat) => {
    const game = games[seatKey(seat)];
    return typeof game === "object" ? !game.finished : game !== "other";
  });
  // Even with nothing to ask about, the answer says whether the expert has changed.
  do {
    const held = unsettled.splice(0, TABLES_AT_ONCE);
    const answer = await ask("my_games", { held }, 30);
    store.reviewVersion.set(answer.review_version);
    noteGames(held, answer.games);
  } while (unsettled.length && !signal.aborted);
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
      const pruned = seats().filter(({ table }) => table === deal.table);
      if ((error as RequestError).code === "no-such-table") noteGames(pruned, []);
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
      const summary = { ...summaryOf(mine, answer.review), version: store.reviewVersion.get() };
      store.summaries.set(dealKey(mine), summary);
      return announce();
    }
    await pause(400);
  }
}

function summaryOf({ table, deal, seat }: MyDeal, review: Shapes["Review"]): Summary {
  const own = review.turns.filter(({ by }) => !by);
  return {
    turns: own.length,
    cost: own.reduce((sum, { cost }) => sum + cost, 0),
    lessons: review.lessons.map(({ turns, cost, reason }) => ({
      ...{ table, deal, seat },
      ...{ turn: turns[0], cost, reason },
    })),
  };
}
