/** Dates as the player's own calendar has them, and the streak. */

/** A date such as 2026-12-25, and where it was lived, in minutes east of UTC. */
export type Day = { day: string; zone: number };

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** A jump in time zone this large means crossing the date line, which can skip a date. */
const ACROSS_THE_WORLD = 12 * 60;

export function dayOf(moment: Date): Day {
  const zone = 0 - moment.getTimezoneOffset();
  return { day: new Date(moment.getTime() + zone * MINUTE).toISOString().slice(0, 10), zone };
}

/** A bare date is read as UTC, where every day is as long as the next. */
export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY;

export const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export function minutesToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE);
}

function follows(earlier: Day, later: Day): boolean {
  const flown = later.zone - earlier.zone >= ACROSS_THE_WORLD;
  return daysBetween(earlier.day, later.day) <= (flown ? 2 : 1);
}

/** The current and best streaks. `finished` has each day once. Today need not be played yet. */
export function streakOf(finished: Day[], today: Day): { current: number; best: number } {
  // A traveller may have played tomorrow's. Anything later was played by a wrong clock.
  const days = finished
    .filter(({ day }) => daysBetween(today.day, day) <= 2)
    .sort((one, other) => daysBetween(other.day, one.day));
  let [run, best] = [0, 0];
  for (const [place, day] of days.entries()) {
    run = place && follows(days[place - 1], day) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return { current: run && follows(days[days.length - 1], today) ? run : 0, best };
}
