import { afterEach, expect, test, vi } from "vitest";
import { dayAfter, dayOf, minutesToMidnight, streakOf } from "./days";

afterEach(() => vi.unstubAllEnvs());

/** The day on a clock in that place, at a time in UTC. */
function dayIn(place, moment) {
  vi.stubEnv("TZ", place);
  return dayOf(new Date(`${moment}Z`));
}
const march = (...days) => days.map((day) => ({ day: dayAfter("2027-02-28", day), zone: 60 }));
const streakOn = (today, ...days) => streakOf(march(...days), march(today)[0]);

test("the date is the player's own", () => {
  const moment = "2026-12-31T10:30";
  expect(dayIn("Pacific/Pago_Pago", moment)).toEqual({ day: "2026-12-30", zone: -660 });
  expect(dayIn("Europe/London", moment)).toEqual({ day: "2026-12-31", zone: 0 });
  expect(dayIn("Pacific/Kiritimati", moment)).toEqual({ day: "2027-01-01", zone: 840 });
});

test("a streak waits for today's deal, and ends with a missed day", () => {
  expect(streakOn(5)).toEqual({ current: 0, best: 0 });
  expect(streakOn(5, 4, 2, 3)).toEqual({ current: 3, best: 3 });
  expect(streakOn(5, 2, 3, 4, 5)).toEqual({ current: 4, best: 4 });
  expect(streakOn(6, 2, 3, 4)).toEqual({ current: 0, best: 3 });
  expect(streakOn(6, 2, 3, 4, 6)).toEqual({ current: 1, best: 3 });
  expect(streakOn(1, -1, 0, 1).current).toBe(3);
});

test("days of 23 and of 25 hours are one day each", () => {
  const spring = ["2027-03-27T22:59", "2027-03-27T23:01", "2027-03-28T22:01"];
  const autumn = ["2026-10-23T22:01", "2026-10-25T22:59", "2026-10-26T22:59"];
  for (const moments of [spring, autumn]) {
    const days = moments.map((moment) => dayIn("Europe/Warsaw", moment));
    expect(days[0].zone).not.toBe(days[2].zone);
    expect(streakOf(days, days[2]).current).toBe(3);
  }
  expect(minutesToMidnight(new Date("2027-03-27T23:00Z"))).toBe(23 * 60);
  expect(minutesToMidnight(new Date("2026-10-24T22:00Z"))).toBe(25 * 60);
});

test("a date lost over the Pacific breaks no streak, but one missed on the way to London does", () => {
  const before = dayIn("America/Los_Angeles", "2027-01-11T06:00");
  const sydney = dayIn("Australia/Sydney", "2027-01-11T22:00");
  expect([before.day, sydney.day]).toEqual(["2027-01-10", "2027-01-12"]);
  expect(streakOf([before], sydney).current).toBe(1);
  expect(streakOf([before, sydney], sydney).current).toBe(2);
  expect(streakOf([before], dayIn("Europe/London", "2027-01-12T09:00")).current).toBe(0);
  expect(streakOf([before], dayIn("Australia/Sydney", "2027-01-12T22:00")).current).toBe(0);
});

test("going back a date loses nothing, and a wrong clock's deal is no part of a streak", () => {
  expect(streakOn(4, 3, 4, 5).current).toBe(3);
  expect(streakOn(4, 3, 4, 400).current).toBe(2);
});
