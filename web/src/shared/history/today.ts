import { createSubscriber } from "svelte/reactivity";
import type { Shapes } from "../../api/types";
import { newToken } from "../../backend/person.svelte";
import { startTable } from "../../backend/starting";
import { store } from "../../store/store";
import { type Day, dayOf, streakOf } from "./days";
import { myGames } from "./history";

/** The attempt that counts at one day's deal. */
export type DailyAttempt = Shapes["DailyScores"] & { table: string };

const MINUTE = 60_000;

/** Timers stand still while a phone sleeps, so one set for midnight would not do. */
const followClock = createSubscriber((update) => {
  let timer: number;
  const wait = () => {
    timer = window.setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  };
  const tick = () => {
    clearTimeout(timer);
    update();
    wait();
  };
  wait();
  document.addEventListener("visibilitychange", tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", tick);
  };
});

/** It is reactive, to the minute. */
export function now(): Date {
  followClock();
  return new Date();
}

export const today = (): Day => dayOf(now());

export const attempts = (): DailyAttempt[] =>
  myGames("dailies").flatMap(({ table, daily }) => (daily ? { ...daily, table } : []));

export const isFinished = ({ mine }: DailyAttempt): boolean => mine !== null;

/** The streak as that day's deal left it. */
export function streakAfter(attempt: DailyAttempt): number {
  const soFar = attempts().filter((other) => isFinished(other) && other.day <= attempt.day);
  return streakOf(soFar, attempt).current;
}

/** The day's token is kept before it is sent, so every tab and every try comes to one table. */
export function playToday(): Promise<void> {
  const { day, zone } = today();
  const token = store.dailyTokens.get(day) ?? newToken();
  store.dailyTokens.set(day, token);
  return startTable("create_daily", { day, zone, token });
}
