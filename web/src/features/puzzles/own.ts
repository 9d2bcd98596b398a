/** The worst positions of my own games, as puzzles. Only how I have answered is stored here. */

import { afterAnswer, isLearnt, standingOf } from "../../shared/exercise/spacing";
import { reviewedDeals } from "../../shared/history/history";
import type { RepetitionSchedule } from "../../store/formats";
import { store } from "../../store/store";

export type OwnPosition = RepetitionSchedule & { name: string; cost: number };

const FROM_A_DEAL = 2;

export const now = (): number => Math.floor(Date.now() / 1000);

/** The costliest first. */
export function ownPositions(): OwnPosition[] {
  const [stored, gone] = [store.positions.all(), store.goneTables.all()];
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
  if (position) store.positions.set(name, afterAnswer(position, right, now()));
}

export const noteGone = (table: string): void => store.goneTables.set(table, true);
