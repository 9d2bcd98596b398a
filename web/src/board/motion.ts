import { reducedMotion, stepTime } from "../store/settings.svelte";

/** A copy of an element that floats above the page, where no scrolling box can clip it. */
export function ghostOf(element: Element): HTMLElement {
  const { left, top, width } = element.getBoundingClientRect();
  const ghost = document.createElement("div");
  ghost.className = "flying";
  ghost.append(element.querySelector("svg")?.cloneNode(true) ?? "");
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  return document.body.appendChild(ghost);
}

type Offset = { x: number; y: number };

export const mayMove = (): boolean => !reducedMotion.current && stepTime() > 0 && !document.hidden;

/** From the middle of an element to the middle of the one that a selector names. */
export function offsetTo(element: Element, other: string): Offset | undefined {
  const place = mayMove() ? document.querySelector(other)?.getBoundingClientRect() : undefined;
  if (!place) return;
  const own = element.getBoundingClientRect();
  return {
    x: place.x + place.width / 2 - own.x - own.width / 2,
    y: place.y + place.height / 2 - own.y - own.height / 2,
  };
}

/** Shows a card coming to its place from so far away. */
export function glide(card: Element | null, from: Offset | undefined): void {
  if (!from || !(from.x || from.y) || !mayMove()) return;
  const way = [{ transform: `translate(${from.x}px, ${from.y}px)` }, { transform: "none" }];
  card?.animate(way, { duration: 200, easing: "ease-out" });
}

function fly(card: Element, other: string, toward: boolean): Animation | undefined {
  const offset = offsetTo(card, other);
  if (!offset) return;
  const ghost = ghostOf(card);
  const away = { transform: `translate(${offset.x}px, ${offset.y}px) scale(0.5)`, opacity: 0.6 };
  const way = [away, { transform: "none" }];
  const duration = Math.min(420, stepTime() * 0.6);
  const flight = ghost.animate(toward ? way.reverse() : way, { duration, easing: "ease-out" });
  flight.onfinish = () => ghost.remove();
  return flight;
}

/** Shows a card arriving from the element that a selector names. */
export function flyIn(card: Element, from: string): void {
  const duration = fly(card, from, false)?.effect?.getTiming().duration;
  if (duration) card.animate([{ opacity: 0 }, { opacity: 0 }], Number(duration));
}

export function flyOut(card: Element | null, to: string): void {
  if (card) fly(card, to, true);
}
