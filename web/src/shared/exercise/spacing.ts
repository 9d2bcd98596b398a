/** When a position from my own game comes back. Times are in seconds since 1970. */
import type { Standing } from "../../store/formats";

/** A little under a day, so that yesterday evening's game is there this evening. */
const DAY = 20 * 3600;
/** The days to wait after so many right answers in a row. After the last it is learnt. */
const WAITS = [1, 4];

export const isLearnt = ({ streak }: Standing): boolean => streak >= WAITS.length;

export function isStanding(stored: unknown): stored is Standing {
  const { streak, due } = (stored ?? {}) as Partial<Standing>;
  return Number.isInteger(streak) && Number(streak) >= 0 && Number.isFinite(due);
}

export const answeredAt = ({ streak, due }: Standing): number => due - DAY * (WAITS[streak] ?? 0);

/** What was stored of it; or if nothing sound was, how it stands after the deal that `ended` then. */
export function standingOf(stored: unknown, ended: number, now: number): Standing {
  const standing = isStanding(stored) ? stored : { streak: 0, due: ended + DAY };
  // A wait longer than any was set by a wrong clock, and might never end.
  const tooFar = standing.due > now + 2 * DAY * Math.max(...WAITS);
  return tooFar ? { ...standing, due: now } : standing;
}

export function afterAnswer({ streak }: Standing, right: boolean, now: number): Standing {
  const next = right ? streak + 1 : 0;
  return { streak: next, due: now + DAY * (WAITS[next] ?? 0) };
}
