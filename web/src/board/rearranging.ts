import type { Gestures } from "./model";
import { gapAt } from "./order";

/** Reports cards that were dropped on a card of the hand, or between two. False for other places. */
export function rearrange(
  gestures: Gestures,
  moved: string[],
  place: string,
  at: PointerEvent,
): boolean {
  const [kind, id] = place.split(":");
  if (kind === "card") gestures.dropOnCard(moved, id);
  if (kind === "hand") gestures.dropInGap(moved, gapUnder(at));
  return kind === "card" || kind === "hand";
}

function gapUnder({ clientX, clientY }: PointerEvent): number {
  const zone = document.querySelector("[data-zone=hand]") as HTMLElement;
  const { left, top } = zone.getBoundingClientRect();
  // Offsets, since a card that is chosen or gliding is drawn away from its place.
  const cards = [...zone.querySelectorAll("button")].map((card) => ({
    left: card.offsetLeft,
    top: card.offsetTop,
    width: card.offsetWidth,
    height: card.offsetHeight,
  }));
  return gapAt(cards, clientX - left, clientY - top);
}
