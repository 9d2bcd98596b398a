/**
 * What a player has made that no log holds: settings and name, named house rules, puzzle results,
 * and their place in the lesson and in replays. It travels as one JSON value.
 */

import { newToken } from "../../backend/person.svelte";
import type { Bookmark, RepetitionSchedule, Tallies } from "../../store/formats";
import { announce, isRecord, isSame, type StoredMap, type StoredValue } from "../../store/storage";
import { store } from "../../store/store";
import { validSettings } from "../../store/valid-settings";
import { GRADES, validTallies } from "../exercise/generated-puzzles";
import { answeredAt, isStanding } from "../exercise/spacing";
import { brief, type Choice, LONGEST_NAME, readable, tidyName } from "../rules/choice";

/** A merge adds no named rules beyond this many. */
const MOST_NAMED_RULES = 200;

const isTexts = (value: unknown) =>
  Array.isArray(value) && value.every((each) => typeof each === "string");
const isChoice = (value: unknown) => readable(value).length > 0;

/** Values that are taken whole or not at all, each with the check that it must pass. */
const WHOLE = {
  choice: isChoice,
  padChoice: isChoice,
  padByRanks: (value: unknown) => value === true,
  lesson: isTexts,
};
const WHOLE_NAMES = Object.keys(WHOLE) as (keyof typeof WHOLE)[];

/** Parts that are empty are left out, so a player who has made nothing has `{}`. */
export function belongings(): Record<string, unknown> {
  const own = validTallies(store.puzzles.get().tallies);
  const tried = GRADES.some((grade) => own[grade].tried);
  const parts = {
    settings: store.settings.get(),
    namedRules: store.namedRules.get(),
    tallies: { ...store.otherTallies.all(), ...(tried && { [deviceId()]: own }) },
    positions: store.positions.all(),
    bookmarks: store.bookmarks.all(),
    ...Object.fromEntries(WHOLE_NAMES.map((name) => [name, store[name].get()])),
  };
  const isEmpty = (part: unknown) => !part || (part !== true && !Object.keys(part).length);
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => !isEmpty(part)));
}

/**
 * Adds what `belongings()` gave elsewhere. Whatever cannot be read is skipped, and merging the
 * same value again changes nothing.
 *
 * `base` is the value that both sides last agreed on. What only the other side has changed or
 * removed since then is changed or removed here. Otherwise, what is here stays.
 */
export function mergeBelongings(value: unknown, base: unknown = {}): void {
  if (!isRecord(value)) return;
  const agreed = isRecord(base) ? base : {};
  mergeSettings(value.settings, agreed.settings);
  mergeNamedRules(value.namedRules, agreed.namedRules);
  mergeTallies(value.tallies);
  mergeMap(store.positions, value.positions, laterStanding);
  mergeMap(store.bookmarks, value.bookmarks, bothBookmarks);
  for (const name of WHOLE_NAMES) {
    const stored = store[name] as StoredValue<unknown>;
    const givesWay = isSame(stored.get() || undefined, agreed[name]);
    if (givesWay && value[name] === undefined && agreed[name]) write(stored, null);
    else if (givesWay && WHOLE[name](value[name])) write(stored, value[name]);
  }
}

function deviceId(): string {
  if (!store.deviceId.get()) store.deviceId.set(newToken().slice(0, 12));
  return store.deviceId.get();
}

function write<T>(stored: StoredValue<T>, value: T): void {
  if (isSame(stored.get(), value)) return;
  stored.set(value);
  announce(stored.name);
}

function mergeSettings(theirs: unknown, agreed: unknown): void {
  const mine: Record<string, unknown> = store.settings.get();
  const before: Record<string, unknown> = validSettings(agreed);
  const taken = Object.entries(validSettings(theirs)).filter(
    ([name]) => mine[name] === undefined || mine[name] === "" || mine[name] === before[name],
  );
  write(store.settings, { ...mine, ...Object.fromEntries(taken) });
}

function mergeNamedRules(theirs: unknown, agreed: unknown): void {
  const isIn = (sets: unknown, set: unknown) =>
    Array.isArray(sets) && sets.some((each) => isSame(each, set));
  const merged = store.namedRules.get().filter((set) => isIn(theirs, set) || !isIn(agreed, set));
  for (const written of Array.isArray(theirs) ? theirs.slice(0, MOST_NAMED_RULES) : []) {
    if (isIn(agreed, written)) continue;
    if (merged.length >= MOST_NAMED_RULES) break;
    const [set] = readable(written);
    if (set?.name) merged.push(...underFreeName(set, merged.flatMap(readable)));
    // A later version's rules are kept as they are, for when this app is updated.
    else if (!set && isRecord(written) && typeof written.preset === "string" && written.name)
      if (!merged.some((mine) => isSame(mine, written))) merged.push(written);
  }
  write(store.namedRules, merged);
}

/** Renames different rules with a taken name to "Name 2". Returns nothing for a duplicate. */
function underFreeName(set: Choice, mine: Choice[]): unknown[] {
  const stem = [...set.name].slice(0, LONGEST_NAME - 4).join("");
  for (let number = 1; ; number++) {
    const named = { ...set, name: number === 1 ? set.name : tidyName(`${stem} ${number}`) };
    const namesake = mine.find(({ name }) => name === named.name);
    if (!namesake) return [brief(named)];
    if (isSame(brief(namesake), brief(named))) return [];
  }
}

/** Each device's tally only grows, so its largest copy is its latest, and none counts twice. */
function mergeTallies(theirs: unknown): void {
  if (!isRecord(theirs)) return;
  const others = Object.entries(theirs).filter(([id]) => id !== store.deviceId.get());
  const tried = (tallies: Tallies) => GRADES.reduce((sum, of) => sum + tallies[of].tried, 0);
  mergeMap(store.otherTallies, Object.fromEntries(others), (mine, written) => {
    const tallies = validTallies(written);
    return tried(tallies) > tried(validTallies(mine)) ? tallies : mine;
  });
}

function laterStanding(
  mine: RepetitionSchedule | undefined,
  theirs: unknown,
): RepetitionSchedule | undefined {
  if (!isStanding(theirs) || (isStanding(mine) && answeredAt(mine) >= answeredAt(theirs)))
    return mine;
  return { streak: theirs.streak, due: theirs.due };
}

function bothBookmarks(mine: Partial<Bookmark> | undefined, theirs: unknown) {
  if (!isRecord(theirs)) return mine;
  const turns = [mine?.corrected, theirs.corrected].flat().filter(Number.isInteger) as number[];
  const { seat, at, open } = mine ?? (theirs as Partial<Bookmark>);
  return { seat, at, open, corrected: [...new Set(turns)] };
}

/** New entries go before mine, so it is they that are dropped if there are too many. */
function mergeMap<T>(
  map: StoredMap<T>,
  theirs: unknown,
  pick: (mine: T | undefined, theirs: unknown) => T | undefined,
): void {
  if (!isRecord(theirs)) return;
  const [mine, added] = [new Map(Object.entries(map.all())), new Map<string, T>()];
  for (const [key, written] of Object.entries(theirs).slice(-map.most)) {
    const picked = pick(mine.get(key), written);
    if (picked !== undefined) (mine.has(key) ? mine : added).set(key, picked);
  }
  const merged = Object.fromEntries([...added, ...mine]);
  if (!isSame(merged, map.all())) map.replace(merged);
}
