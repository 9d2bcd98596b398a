import { untrack } from "svelte";

const LOOK_EVERY = 2000;

let ended = $state(0);
let timer: number | undefined;

/** Notes that the server is away. The function returned says whether it has come back since. */
export function outage(): () => boolean {
  const before = untrack(() => ended);
  timer ??= window.setInterval(look, LOOK_EVERY);
  return () => ended > before;
}

async function look(): Promise<void> {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), 2 * LOOK_EVERY);
  const health = await fetch("/healthz", { signal: deadline.signal }).catch(() => null);
  if (!health?.ok) return;
  clearInterval(timer);
  timer = undefined;
  ended += 1;
}
