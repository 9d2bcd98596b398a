/** When a position from my own game comes back. Times are in seconds since 1970. */
import type { RepetitionSchedule } from "../../store/formats";

/** A little under a day, so that yesterday evening's game is there this evening. */
const DAY = 20 * 3600;
/** The days to wait after so many right answers in a row. After the last it is learnt. */
const WAITS = [1, 4];

export const isLearnt = ({ streak }: RepetitionSchedule): boolean => streak >= WAITS.length;

export function isStanding(stored: unknown): stored is RepetitionSchedule {
  const { streak, due } = (stored ?? {}) as Partial<RepetitionSchedule>;
  return Number.isInteger(streak) && Number(streak) >= 0 && Number.isFinite(due);
}

export const answeredAt = ({ streak, due }: RepetitionSchedule): number =>
  due - DAY * (WAITS[streak] ?? 0);

/** A position's stored schedule. If none is valid, it is first due a day after its deal `ended`. */
export function standingOf(stored: unknown, ended: number, now: number): RepetitionSchedule {
  const standing = isStanding(stored) ? stored : { streak: 0, due: ended + DAY };
  // A wait longer than any was set by a wrong clock, and might never end.
  const tooFar = standing.due > now + 2 * DAY * Math.max(...WAITS);
  return tooFar ? { ...standing, due: now } : standing;
}

export function afterAnswer(
  { streak }: RepetitionSchedule,
  right: boolean,
  now: number,
): RepetitionSchedule {
  const next = right ? streak + 1 : 0;
  return { streak: next, due: now + DAY * (WAITS[next] ?? 0) };
}
