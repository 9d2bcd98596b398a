/** The page's side of the service worker: the first download, and later versions. */

import { manualTexts } from "../features/learn/manual-texts";
import { store } from "../store/store";
import { route } from "../ui/browser/router.svelte";
import { isAnswering, service } from "./service.svelte";

/** Each tab holds this while it shows a deal, or is still loading this version's Python. */
const DEAL_LOCK = "kalooki-deal";
const LOOK_EVERY = 500;
/** An update waits this long after a touch, which may be leading somewhere. */
const STILL_FOR = 2000;

export const offline = $state({
  /** How much of the first download has come, from 0 to 1. */
  progress: null as number | null,
  /** Whether the app will start with no connection. */
  kept: null as boolean | null,
  /** Whether this start is the automatic reload after an update. */
  updated: store.updated.get(),
});

/** Resolves once the files are cached, or cannot be. Python waits, to fetch none twice. */
export async function keepFiles(): Promise<void> {
  store.updated.set(null);
  try {
    const workers = navigator.serviceWorker;
    if (!isOurs(workers.controller)) await firstDownload(workers);
    offline.kept = true;
    // Load the manual now: an update deletes this version's files while this tab may still run it.
    for (const text of Object.values(manualTexts)) text().catch(() => {});
    void workers.getRegistration().then((found) => found && followUpdates(found));
  } catch {
    offline.kept = false;
  }
  offline.progress = null;
}

/** Another app on this origin may have a service worker whose scope covers ours. */
const isOurs = (worker: ServiceWorker | null): boolean =>
  worker?.scriptURL === new URL("sw.js", location.href).href;

async function firstDownload(workers: ServiceWorkerContainer): Promise<void> {
  offline.progress = 0;
  workers.onmessage = ({ source, data }) => {
    if (offline.progress !== null && isOurs(source as ServiceWorker))
      offline.progress = data.progress;
  };
  const claimed = new Promise<void>((done) =>
    workers.addEventListener("controllerchange", () => isOurs(workers.controller) && done()),
  );
  const { active, installing, waiting } = await workers.register("sw.js");
  // A forced reload passes by a worker that is already there.
  if (isOurs(active) && active?.state === "activated") return;
  const coming = installing ?? waiting ?? active;
  // It would wait for ever behind the worker of an app that was in this folder before.
  if (active && !isOurs(active)) coming?.postMessage("take-over");
  const failed = new Promise((_, fail) =>
    coming?.addEventListener("statechange", () => coming.state === "redundant" && fail()),
  );
  await Promise.race([claimed, failed]);
}

const shows = (selector: string) => document.querySelector(selector) !== null;
const atResult = () => route.path.startsWith("/t/") && shows("[data-zone=result]");
const inDeal = () => /^\/(lesson|t\/\w+)$/.test(route.path) && !atResult();
let choosingFile = false;
/** A reload now would interrupt nothing. */
const atRest = () =>
  !choosingFile &&
  !shows("dialog, [aria-busy=true], [data-transfer]") &&
  (atResult() || (["/", "/games"].includes(route.path) && !isAnswering()));
const needsThisVersion = () => inDeal() || !(service.ready || service.error);

function followUpdates(registration: ServiceWorkerRegistration): void {
  let release: (() => void) | null = null;
  let touched = performance.now();
  // Not every browser tells of a picker that was cancelled, but the next touch shows it.
  for (const touch of ["pointerdown", "keydown", "click", "change", "cancel"])
    addEventListener(
      touch,
      ({ target }) => {
        touched = performance.now();
        choosingFile = touch === "click" && (target as HTMLInputElement).type === "file";
      },
      true,
    );
  const running = registration.active;
  const look = () => registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  void look();

  const timer = setInterval(() => {
    if (needsThisVersion() && !release) {
      const over = new Promise<void>((end) => (release = end));
      void navigator.locks.request(DEAL_LOCK, { mode: "shared" }, () => over);
    } else if (!needsThisVersion()) {
      release?.();
      release = null;
    }
    if (!atRest() || performance.now() - touched < STILL_FOR) return;
    if (registration.active !== running) {
      clearInterval(timer);
      store.updated.set(true);
      location.reload();
    } else if (registration.waiting) {
      void navigator.locks.request(DEAL_LOCK, { ifAvailable: true }, (free) => {
        if (free) registration.waiting?.postMessage("take-over");
      });
    }
  }, LOOK_EVERY);
}
