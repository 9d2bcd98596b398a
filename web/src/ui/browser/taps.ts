/** Longer than the gap in a double tap, and shorter than it takes to see something and tap it. */
const MOMENT = 400;

const guards = new WeakMap<Element, Animation>();

/** Ignores taps for a moment after the screen changes, as they were aimed at the old screen. */
export function guardTaps(within: Element = document.body, milliseconds = MOMENT): void {
  guards.get(within)?.cancel();
  // An animation is the clock, as it starts only once the change is on screen.
  const guard = within.animate([], milliseconds);
  guard.onfinish = () => within.removeAttribute("data-guarded");
  guards.set(within, guard);
  within.setAttribute("data-guarded", "");
}

let landing: Promise<unknown> = Promise.resolve();

/** Call it when a finger comes down on something that may be about to move. */
export function noteTap(): void {
  landing = new Promise((done) => {
    addEventListener("click", done, { once: true });
    setTimeout(done, MOMENT);
  });
}

/** Resolves once a tap that has begun has landed. */
export const tapLanded = (): Promise<unknown> => landing;
