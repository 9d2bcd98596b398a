/** When a position from my own game comes back. Times are in seconds since 1970. */

/** So many right answers in a row, each at the first try, and when it is to be asked next. */
export type Standing = { streak: number; due: number };

/** A little under a day, so that yesterday evening's game is there this evening. */
const DAY = 20 * 3600;
/** The days to wait after so many right answers in a row. After the last it is learnt. */
const WAITS = [1, 4];

export const isLearnt = ({ streak }: Standing): boolean => streak >= WAITS.length;

/** What was stored of it; or if nothing sound was, how it stands after the deal that `ended` then. */
export function standingOf(stored: unknown, ended: number, now: number): Standing {
  const { streak, due } = (stored ?? {}) as Partial<Standing>;
  const sound = Number.isInteger(streak) && Number(streak) >= 0 && Number.isFinite(due);
  const standing = sound ? ({ streak, due } as Standing) : { streak: 0, due: ended + DAY };
  // A wait longer than any was set by a wrong clock, and might never end.
  const tooFar = standing.due > now + 2 * DAY * Math.max(...WAITS);
  return tooFar ? { ...standing, due: now } : standing;
}

export function afterAnswer({ streak }: Standing, right: boolean, now: number): Standing {
  const next = right ? streak + 1 : 0;
  return { streak: next, due: now + DAY * (WAITS[next] ?? 0) };
}
