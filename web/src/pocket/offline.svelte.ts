/** The page's side of the service worker: the first download, and later versions. */
import { route } from "../app/router.svelte";
import { store } from "../store/store";
import { isAnswering } from "./service.svelte";

/** Each tab holds this while a deal is on its screen. */
const DEAL_LOCK = "kalooki-deal";
const LOOK_EVERY = 500;
/** An update waits this long after a touch, which may be leading somewhere. */
const STILL_FOR = 2000;

export const offline = $state({
  /** How much of the first download has come, from 0 to 1. */
  progress: null as number | null,
  /** Whether the app will start with no connection. */
  kept: null as boolean | null,
  /** Whether an update made this start, which nobody asked for. */
  updated: store.updated.get(),
});

/** Ends once the app's files are kept, or cannot be. Python then loads, so none comes twice. */
export async function keepFiles(): Promise<void> {
  store.updated.set(null);
  try {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await firstDownload(workers);
    offline.kept = true;
    void workers.ready.then(followUpdates);
  } catch {
    offline.kept = false;
  }
  offline.progress = null;
}

async function firstDownload(workers: ServiceWorkerContainer): Promise<void> {
  offline.progress = 0;
  workers.onmessage = ({ data }) => {
    if (offline.progress !== null) offline.progress = data.progress;
  };
  const claimed = new Promise((done) => workers.addEventListener("controllerchange", done));
  const { active, installing, waiting } = await workers.register("sw.js");
  // A forced reload passes by a worker that is already there.
  if (active?.state === "activated") return;
  const coming = installing ?? waiting ?? active;
  const failed = new Promise((_, fail) =>
    coming?.addEventListener("statechange", () => coming.state === "redundant" && fail()),
  );
  await Promise.race([claimed, failed]);
}

const shows = (selector: string) => document.querySelector(selector) !== null;
const atResult = () => route.path.startsWith("/t/") && shows("[data-zone=result]");
const inDeal = () => /^\/(learn|t\/\w+)$/.test(route.path) && !atResult();
/** A reload now would interrupt nothing. */
const atRest = () =>
  !shows("dialog, [aria-busy=true]") && (atResult() || (route.path === "/" && !isAnswering()));

function followUpdates(registration: ServiceWorkerRegistration): void {
  let release: (() => void) | null = null;
  let touched = performance.now();
  for (const touch of ["pointerdown", "keydown"])
    addEventListener(touch, () => (touched = performance.now()), true);
  const running = registration.active;
  const look = () => registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  void look();

  const timer = setInterval(() => {
    if (inDeal() && !release) {
      const over = new Promise<void>((end) => (release = end));
      void navigator.locks.request(DEAL_LOCK, { mode: "shared" }, () => over);
    } else if (!inDeal()) {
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
