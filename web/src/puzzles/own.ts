/** The worst positions of my own games, as puzzles. Only how I have answered is stored here. */
import { load, remember } from "../app/storage";
import { MOST_REVIEWED, reviewedDeals } from "../progress/history";
import { afterAnswer, isLearnt, type Standing, standingOf } from "./spacing";

export type OwnPosition = Standing & { name: string; cost: number };

const FROM_A_DEAL = 2;
const KEPT = 2 * FROM_A_DEAL * MOST_REVIEWED;

export const now = (): number => Math.floor(Date.now() / 1000);

/** The costliest first. */
export function ownPositions(): OwnPosition[] {
  const [stored, gone] = ["positions", "positions-gone"].map((key) =>
    load<Record<string, unknown>>(key, {}),
  );
  return reviewedDeals()
    .filter(({ table }) => !gone[table])
    .flatMap(({ table, deal, ended, lessons }) =>
      lessons.slice(0, FROM_A_DEAL).map(({ turn, cost }) => {
        const name = `${table}-${deal}-${turn}`;
        return { name, cost, ...standingOf(stored[name], ended, now()) };
      }),
    )
    .sort((one, other) => other.cost - one.cost);
}

export const isDue = (position: OwnPosition): boolean =>
  !isLearnt(position) && position.due <= now();

/** Only the first answer counts: after it the position is no longer due. */
export function noteAnswer(name: string, right: boolean): void {
  const position = ownPositions().find((each) => each.name === name && isDue(each));
  if (position) remember("positions", name, afterAnswer(position, right, now()), KEPT);
}

export const noteGone = (table: string): void =>
  remember("positions-gone", table, true, MOST_REVIEWED);
