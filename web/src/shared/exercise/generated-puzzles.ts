/** My progress in the generated puzzles, each of which is made from a seed. */

import type { Grade, Puzzles, Tallies } from "../../store/formats";
import { store } from "../../store/store";

/** The questions of a deal, and then three grades of going out. */
export const QUESTIONS = ["discard", "take", "open"] as const;
export const GRADES: Grade[] = [...QUESTIONS, "easy", "medium", "hard"];
const SEEDS = 1_000_000;

const countOr = (value: unknown, otherwise: number): number =>
  Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : otherwise;

/** A count that is missing or damaged is zero. */
export function validTallies(written: unknown): Tallies {
  const tallies = written as Partial<Tallies> | undefined;
  const valid = (grade: Grade) => {
    const tried = countOr(tallies?.[grade]?.tried, 0);
    return { solved: Math.min(tried, countOr(tallies?.[grade]?.solved, 0)), tried };
  };
  return Object.fromEntries(GRADES.map((grade) => [grade, valid(grade)])) as Tallies;
}

/** On this device. Whatever is missing or damaged starts anew, at a seed of its own. */
export function puzzleProgress(): Puzzles {
  const { grade, seed, tallies } = store.puzzles.get();
  const kept = {
    grade:
      GRADES.find((known) => known === grade) ??
      GRADES.find((known) => tallyOf(known).tried) ??
      GRADES[0],
    seed: countOr(seed, Math.floor(Math.random() * SEEDS)) % SEEDS,
    tallies: validTallies(tallies),
  };
  if (kept.seed !== seed) store.puzzles.set(kept);
  return kept;
}

/** This device's results together with those that were brought from others. */
export function tallyOf(grade: Grade): Tallies[Grade] {
  const all = [store.puzzles.get().tallies, ...Object.values(store.otherTallies.all())];
  const sum = (count: "solved" | "tried") =>
    all.reduce((total, tallies) => total + validTallies(tallies)[grade][count], 0);
  return { solved: sum("solved"), tried: sum("tried") };
}

export const chooseGrade = (grade: Grade): void =>
  store.puzzles.set({ ...puzzleProgress(), grade });

export const nextPuzzleName = (grade: Grade): string => `${grade}-${puzzleProgress().seed}`;

/** Only the first answer to my next puzzle counts, and none to one that someone has sent me. */
export function recordPuzzleAnswer(grade: Grade, seed: number, right: boolean): void {
  const kept = puzzleProgress();
  if (seed !== kept.seed) return;
  const { solved, tried } = kept.tallies[grade];
  kept.tallies[grade] = { solved: solved + Number(right), tried: tried + 1 };
  store.puzzles.set({ ...kept, seed: (seed + 1) % SEEDS });
}
