/** Whether this tab is on screen. */
export const screen = $state({ isShown: !document.hidden });

document.addEventListener("visibilitychange", () => (screen.isShown = !document.hidden));
