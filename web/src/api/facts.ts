import generated from "../../generated/facts.json";
import type { Level, Player, Rules } from "./types";

/** The package's limits and its table of house rules, written out when the page is built. */
export const FACTS = generated;

export type Option = {
  name: keyof Rules;
  default: Rules[keyof Rules];
  least: number;
  most: number;
  choices: (string | boolean)[];
};

export type Preset = { name: string; rules: Rules; limit: number | null; rebuys: number };

export const PRESETS = generated.presets as Preset[];
export const OPTIONS = generated.options as Option[];
export const LEVELS = generated.levels as Level[];
export const PLAYERS: Player[] = ["human", ...LEVELS];
export const LANGUAGES: string[] = generated.languages;
export const ENGLISH = "en";
