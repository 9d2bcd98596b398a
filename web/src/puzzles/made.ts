/** My way through the puzzles that are made from seeds. */
import { load, save } from "../app/storage";
import type { Question } from "../server/types";

export type Grade = Question<"try_puzzle">["grade"];
type Tally = { solved: number; tried: number };
/** `seed` is that of the next puzzle, in whichever grade. */
type Kept = { grade: Grade; seed: number; tallies: Record<Grade, Tally> };

export const GRADES: Grade[] = ["easy", "medium", "hard"];
const SEEDS = 1_000_000;

const countOr = (value: unknown, otherwise: number): number =>
  Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : otherwise;

/** Whatever is missing or damaged starts anew, at a seed of its own. */
export function madeSoFar(): Kept {
  const { grade, seed, tallies } = load<Partial<Kept>>("puzzles", {});
  const tallyOf = (of: Grade): Tally => {
    const tried = countOr(tallies?.[of]?.tried, 0);
    return { solved: Math.min(tried, countOr(tallies?.[of]?.solved, 0)), tried };
  };
  const kept = {
    grade: GRADES.find((known) => known === grade) ?? GRADES[0],
    seed: countOr(seed, Math.floor(Math.random() * SEEDS)) % SEEDS,
    tallies: Object.fromEntries(GRADES.map((of) => [of, tallyOf(of)])) as Kept["tallies"],
  };
  if (kept.seed !== seed) save("puzzles", kept);
  return kept;
}

export const chooseGrade = (grade: Grade): void => save("puzzles", { ...madeSoFar(), grade });

export const nextMade = (grade: Grade): string => `${grade}-${madeSoFar().seed}`;

/** Only the first answer to my next puzzle counts, and none to one that someone has sent me. */
export function noteMade(grade: Grade, seed: number, right: boolean): void {
  const kept = madeSoFar();
  if (seed !== kept.seed) return;
  const { solved, tried } = kept.tallies[grade];
  kept.tallies[grade] = { solved: solved + Number(right), tried: tried + 1 };
  save("puzzles", { ...kept, seed: (seed + 1) % SEEDS });
}
