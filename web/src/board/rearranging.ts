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
  const cards = [...document.querySelectorAll<HTMLElement>("[data-zone=hand] [data-card]")];
  // Offsets, since a card that is chosen or gliding is drawn away from its place.
  const boxes = cards.map((card) => {
    const { left, top } = (card.parentElement as Element).getBoundingClientRect();
    const [width, height] = [card.offsetWidth, card.offsetHeight];
    return { left: left + card.offsetLeft, top: Math.round(top + card.offsetTop), width, height };
  });
  return gapAt(boxes, clientX, clientY);
}
