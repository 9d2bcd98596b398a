/** A person's results, in all and against each opponent. */
import type { Shapes } from "../../api/types";
import { eachDealOnce, type Seated } from "../../shared/history/games";
import type { Lesson, Summary } from "../../shared/history/history";

/** One level of the computer, or one friend. `lead` is their penalty less mine, over the `deals`. */
export type Rival = Shapes["SeatName"] & {
  games: number;
  ahead: number;
  deals: number;
  lead: number;
};
export type Tally = { games: number; wins: number; kalookis: number; rivals: Rival[] };
export type Habit = { deals: number; cost: number; worst: Lesson };

export const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

/** A game that the clock or a stand-in played most of is neither won nor lost. */
const isOwn = ({ game, seat }: Seated): boolean =>
  sum(game.deals.map(({ turns, own_turns }) => 2 * own_turns[seat] - turns[seat])) >= 0;

export function tallyOf(seated: Seated[]): Tally {
  const decided = seated.filter((mine) => mine.game.winners.length && isOwn(mine));
  const isNew = eachDealOnce();
  const kalookis = seated.flatMap(({ game, seat }) =>
    game.deals.filter((deal) => deal.kalooki === seat && isNew(game, deal)),
  );
  return {
    games: decided.length,
    wins: decided.filter(({ game, seat }) => game.winners.includes(seat)).length,
    kalookis: kalookis.length,
    rivals: rivalsIn(decided),
  };
}

/** Several computers of one level are one rival, and to be ahead is to be ahead of them all. */
function rivalsIn(decided: Seated[]): Rival[] {
  const rivals = new Map<string, Rival>();
  const isNew = eachDealOnce();
  for (const { game, seat } of decided) {
    const deals = game.deals.filter((deal) => isNew(game, deal));
    const keys = game.seats.map(({ player }, other) =>
      other === seat ? "" : `${player} ${game.persons[other] ?? game.people[other]}`,
    );
    for (const key of new Set(keys.filter(Boolean))) {
      const theirs = [...keys.keys()].filter((other) => keys[other] === key);
      const leads = deals.flatMap((deal) => leadIn(deal, seat, theirs));
      const before = rivals.get(key) ?? { games: 0, ahead: 0, deals: 0, lead: 0 };
      const ahead = theirs.every((other) => game.places[seat] < game.places[other]);
      rivals.set(key, {
        ...game.seats[theirs[0]],
        games: before.games + 1,
        ahead: before.ahead + Number(ahead),
        deals: before.deals + leads.length,
        lead: before.lead + sum(leads),
      });
    }
  }
  return [...rivals.values()];
}

/** Nothing for a void deal, or one that either side was knocked out of. */
function leadIn(deal: Shapes["FinishedDeal"], seat: number, theirs: number[]): number[] {
  const [own, paid] = [deal.penalties[seat], theirs.flatMap((one) => deal.penalties[one] ?? [])];
  return deal.void || own === null || !paid.length ? [] : [sum(paid) / paid.length - own];
}

/** The kind of mistake that comes up in the most deals. Of two as common, the costlier. */
export function commonestMistake(deals: Summary[]): Habit | undefined {
  const lessons = deals.flatMap((deal) => deal.lessons).sort((a, b) => b.cost - a.cost);
  const reasons = new Set(lessons.map(({ reason }) => reason));
  reasons.delete("unclear");
  return [...reasons]
    .map((kind) => {
      const alike = lessons.filter(({ reason }) => reason === kind);
      const having = deals.filter((deal) => deal.lessons.some(({ reason }) => reason === kind));
      return { deals: having.length, cost: sum(alike.map(({ cost }) => cost)), worst: alike[0] };
    })
    .sort((one, other) => other.deals - one.deals || other.cost - one.cost)[0];
}
