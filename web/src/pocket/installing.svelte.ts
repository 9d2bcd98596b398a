/** How safe the games are from the browser's own tidying, and the ways to make them safer. */
import { isInstalled } from "../ui/browser/detection";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

export const installing = $state({
  persistent: false,
  installed: isInstalled(),
  /** Only some browsers let a page offer it. */
  offer: null as InstallPrompt | null,
});

let asked = false;

export function watchInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => (installing.offer = event as InstallPrompt));
  addEventListener("appinstalled", () => (installing.installed = true));
  navigator.storage?.persisted?.().then(note, () => {});
}

/** Firefox puts the question to the player, so it waits until there is a game to keep. */
export function askToKeep(): void {
  if (!asked) navigator.storage?.persist?.().then(note, () => {});
  asked = true;
}

export function install(): void {
  void installing.offer?.prompt();
  installing.offer = null;
}

function note(persistent: boolean): void {
  installing.persistent = persistent;
}
