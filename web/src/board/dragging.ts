import { ghostOf } from "./motion";

const SLACK = 8;

type Drag = { start?(): void; drop(place: string, at: PointerEvent): void; end?(): void };

/**
 * Drags the pressed card, by finger or mouse, to an element with `data-drop`.
 * A press that hardly moves is left to become a click.
 */
export function drag(press: PointerEvent, { start, drop, end }: Drag): void {
  if (!press.isPrimary || press.button !== 0) return;
  const card = press.currentTarget as HTMLElement;
  const listening = new AbortController();
  let ghost: HTMLElement | undefined;
  let over: HTMLElement | null | undefined;

  const move = (event: PointerEvent) => {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (event.pointerId !== press.pointerId || (!ghost && Math.hypot(x, y) < SLACK)) return;
    if (!ghost) start?.();
    ghost ??= ghostOf(card);
    ghost.style.transform = `translate(${x}px, ${y}px) rotate(3deg)`;
    over?.removeAttribute("data-over");
    over = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>("[data-drop]");
    over?.setAttribute("data-over", "");
  };

  const release = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    over?.removeAttribute("data-over");
    // An unsteady finger that never left the card meant a tap, though the browser may not think so.
    const tapped = event.type === "pointerup" && over && card.contains(over);
    end?.();
    if (tapped) card.click();
    else if (event.type === "pointerup" && over?.dataset.drop) drop(over.dataset.drop, event);
    const swallow = (click: Event) =>
      card.contains(click.target as Node) && click.stopPropagation();
    addEventListener("click", swallow, { capture: true, once: true });
    setTimeout(() => removeEventListener("click", swallow, { capture: true }), 50);
  };

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}
