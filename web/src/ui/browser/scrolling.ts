/** Safari allows a hundred changes of the history in ten seconds. */
const REST = 200;

/**
 * Saves and restores the scroll position of this history entry. The browser cannot do that for a
 * page whose content loads late. Returns a function that stops it.
 */
export function keepScroll(): () => void {
  let timer: number | undefined;
  const note = () => {
    clearTimeout(timer);
    if (history.state?.scroll !== scrollY)
      history.replaceState({ ...history.state, scroll: scrollY }, "");
  };
  const noteSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(note, REST);
  };
  if (history.state?.scroll) scrollTo(0, history.state.scroll);
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("scroll", noteSoon, { signal });
  addEventListener("click", note, { signal, capture: true });
  addEventListener("popstate", () => clearTimeout(timer), { signal });
  return () => {
    clearTimeout(timer);
    listening.abort();
  };
}
