import { FACTS, LANGUAGES } from "../api/facts";
import type { Settings } from "./formats";
import { isRecord } from "./storage";

const LONGEST_TEXT = 200;

const oneOf =
  (...allowed: unknown[]) =>
  (value: unknown) =>
    allowed.includes(value);
const isFlag = oneOf(true, false);
const isHour = oneOf(...Array(24).keys());

const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  language: oneOf(...LANGUAGES),
  theme: oneOf("auto", "light", "dark"),
  fourColours: isFlag,
  polishLetters: isFlag,
  largeCards: isFlag,
  speed: oneOf("slow", "normal", "fast", "instant"),
  sound: isFlag,
  flashTitle: isFlag,
  confirmDiscards: isFlag,
  markRisks: isFlag,
  quietFrom: isHour,
  quietUntil: isHour,
  arrangeHand: isFlag,
  sort: oneOf("melds", "suit", "rank", "own"),
  name: (value) => typeof value === "string" && value.length <= LONGEST_TEXT,
  face: oneOf(...FACTS.faces),
  level: oneOf(...FACTS.levels),
  opponents: (value) =>
    Number.isInteger(value) && Number(value) >= 1 && Number(value) < FACTS.most_players,
};

/** Those of the settings in `written` that this version knows, and that have a possible value. */
export function validSettings(written: unknown): Partial<Settings> {
  const given = isRecord(written) ? written : {};
  const valid = Object.entries(CHECKS).filter(([name, check]) => check(given[name]));
  return Object.fromEntries(valid.map(([name]) => [name, given[name]]));
}
