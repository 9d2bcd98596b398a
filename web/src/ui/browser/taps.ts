/** Longer than the gap in a double tap, and shorter than it takes to see something and tap it. */
const MOMENT = 400;

const guards = new WeakMap<Element, Animation>();

/** What has just appeared, or been uncovered, takes no taps for a moment: they were not for it. */
export function guardTaps(within: Element = document.body): void {
  guards.get(within)?.cancel();
  // An animation is the clock, as it starts only once the change is on screen.
  const guard = within.animate([], MOMENT);
  guard.onfinish = () => within.removeAttribute("data-guarded");
  guards.set(within, guard);
  within.setAttribute("data-guarded", "");
}
