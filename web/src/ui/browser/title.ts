/** Flashes a message in the title while the tab is out of sight. Returns a way to stop. */
export function flashTitle(message: string): () => void {
  const call = `● ${message} · Kalooki`;
  const flash = () => {
    document.title = document.hidden && document.title === call ? "Kalooki" : call;
  };
  flash();
  const timer = setInterval(flash, 1000);
  return () => {
    clearInterval(timer);
    document.title = "Kalooki";
  };
}
