/** Safari allows a hundred changes of the history in ten seconds. */
const REST = 200;

/**
 * For a page that gets its height late, when the browser has given up on that: scrolls to where
 * this entry of the history was left, and keeps it up to date. Returns what to call to stop.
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
