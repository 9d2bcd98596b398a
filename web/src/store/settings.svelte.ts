import { MediaQuery } from "svelte/reactivity";
import { ENGLISH, LANGUAGES } from "../api/facts";
import type { Settings } from "./formats";
import { isSame, withChanges } from "./storage";
import { store } from "./store";
import { validSettings } from "./valid-settings";

const preferred = navigator.languages
  .flatMap((tag) => [tag, tag.split("-")[0]])
  .find((language) => LANGUAGES.includes(language));

const defaults: Settings = {
  language: preferred ?? ENGLISH,
  theme: "auto",
  fourColours: false,
  polishLetters: false,
  largeCards: false,
  speed: "normal",
  sound: true,
  flashTitle: true,
  confirmDiscards: true,
  markRisks: false,
  quietFrom: 22,
  quietUntil: 8,
  arrangeHand: true,
  sort: "melds",
  name: "",
  face: "",
  level: "normal",
  opponents: 1,
};

const stored = (): Settings => ({ ...defaults, ...validSettings(store.settings.get()) });

/** The settings as this tab last read or wrote them. */
let saved = stored();
export const settings = $state({ ...saved });

store.settings.watch(() => {
  saveSettings();
  saved = stored();
  Object.assign(settings, saved);
});

/** Writes only what this tab has changed, so that another tab's changes stay. */
function saveSettings(): void {
  const now = { ...settings };
  if (!isSame(now, saved)) store.settings.update((all) => withChanges(all, saved, now));
  saved = now;
}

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
  saveSettings();
}
