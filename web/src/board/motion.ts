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

function fly(card: Element, other: string, toward: boolean): Animation | undefined {
  const place = document.querySelector(other)?.getBoundingClientRect();
  if (!place || reducedMotion.current || !stepTime() || document.hidden) return;
  const own = card.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  const ghost = ghostOf(card);
  const way = [{ transform: `translate(${x}px, ${y}px)`, opacity: 0.5 }, { transform: "none" }];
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
