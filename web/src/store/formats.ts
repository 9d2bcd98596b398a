/** The shapes of what the page stores. A change that older data does not fit needs a migration. */
import type { Draft, Level, Question } from "../api/types";

export type Settings = {
  language: string;
  theme: "auto" | "light" | "dark";
  fourColours: boolean;
  polishLetters: boolean;
  largeCards: boolean;
  speed: "slow" | "normal" | "fast" | "instant";
  sound: boolean;
  flashTitle: boolean;
  confirmDiscards: boolean;
  markRisks: boolean;
  /** The hours between which no notification is sent. If they are equal, there are none. */
  quietFrom: number;
  quietUntil: number;
  /** Groups, their total and Lay all. */
  arrangeHand: boolean;
  /** How a new hand is laid out. */
  sort: "melds" | "suit" | "rank" | "own";
  name: string;
  face: string;
  level: Level;
  opponents: number;
};

/** How I have laid out my hand at one table. */
export type Layout = {
  deal: number;
  move: number;
  /** The ids at the start of that move, and after its steps so far; both oldest first. */
  held: string[];
  left: string[];
  /** Left to right. Cards laid in this turn keep their places, for an undo. */
  order: string[];
  sort: Settings["sort"];
  /** In an order of my own, neighbours with the same number are a group. */
  groups?: Record<string, number>;
};

/** How far I have watched a slow table: the deal, from 0, and its turns. */
export type Seen = { deal: number; turns: number };

/** A half-built turn: the draft after each of its steps, with the ids that the step spent. */
export type BuiltTurn = { move: number; drafts: (Draft & { spent?: readonly string[] })[] };

/** What this browser saw of one deal before its secret was shown. */
export type Observations = {
  commitment: string;
  cut?: string;
  /** The table's version once the server had taken that cut. A cut that never arrived has none. */
  acceptedAt?: number;
  /** My hand and the top discard, by the number of turns played and the phase. */
  sightings: Record<string, { seat?: number; hand: string[]; top: string }>;
};

export type Fairness = "fair" | "unseen" | "uncut" | "wrong-secret" | "wrong-cut" | "wrong-cards";

/** Observations are long, so once a deal ends only the verdict is kept, for each table's last. */
export type Verdict = { deal: number; secret: string; verdict: Fairness };

/** Where I was in a deal's replay, and the turns that I have corrected. A null `seat` is my own. */
export type Bookmark = { seat: number | null; at: number; open: boolean; corrected: number[] };

export type Grade = Question<"try_puzzle">["grade"];
export type Tallies = Record<Grade, { solved: number; tried: number }>;
/** `seed` is that of the next puzzle, in whichever grade. */
export type Puzzles = { grade: Grade; seed: number; tallies: Tallies };

/** A position's spaced repetition: right first answers in a row, and when it is next due. */
export type RepetitionSchedule = { streak: number; due: number };

/** A deal being entered on a pad. `version` is the pad's at the start, `at` the seat in focus. */
export type PadDraft = Omit<Question<"enter_deal">, "pad" | "token" | "later"> & { at: number };
export type PadDrafts = { next?: PadDraft; correction?: PadDraft; open?: "next" | "correction" };

/** A choice of game as `shared/rules/choice.ts` writes it. It is checked whenever it is read. */
export type BriefChoice = Record<string, unknown>;
