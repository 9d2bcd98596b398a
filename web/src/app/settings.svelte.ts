import { MediaQuery } from "svelte/reactivity";
import type { Level } from "../server/types";
import { load, save } from "./storage";
import { ENGLISH, LANGUAGES } from "./words";

const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.split("-")[0]])
  .find((language) => LANGUAGES.includes(language));

const defaults = {
  language: preferred ?? ENGLISH,
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: false,
  polishLetters: false,
  largeCards: false,
  speed: "normal" as "slow" | "normal" | "fast" | "instant",
  sound: false,
  flashTitle: true,
  confirmDiscards: true,
  markRisks: false,
  /** How a new hand is laid out. */
  sort: "suit" as "suit" | "rank" | "own",
  name: "",
  level: "normal" as Level,
  opponents: 1,
};

export const settings = $state({ ...defaults, ...load("settings", {}) });
if (!LANGUAGES.includes(settings.language)) settings.language = defaults.language;

const dark = new MediaQuery("prefers-color-scheme: dark");
export const reducedMotion = new MediaQuery("prefers-reduced-motion: reduce");

/** Milliseconds for which one step of another player's turn is shown. */
export const stepTime = (): number =>
  ({ slow: 1400, normal: 750, fast: 320, instant: 0 })[settings.speed];

export function applySettings(): void {
  const root = document.documentElement;
  root.lang = settings.language;
  root.dataset.theme =
    settings.theme === "auto" ? (dark.current ? "dark" : "light") : settings.theme;
  // Only choices are kept, so the language goes on following the browser until one is made.
  const standard: Record<string, unknown> = defaults;
  save(
    "settings",
    Object.fromEntries(Object.entries(settings).filter(([k, v]) => v !== standard[k])),
  );
}
