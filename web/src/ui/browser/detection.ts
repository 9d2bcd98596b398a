/** What kind of browser this is, for the few faults and limits that no feature test can find. */

/** Safari, and every browser on an iPhone or iPad. It holds in a worker too. */
export const isWebKit = (): boolean =>
  navigator.userAgent.includes("AppleWebKit") && !navigator.userAgent.includes("Chrome/");

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const hasTouchScreen = (): boolean => navigator.maxTouchPoints > 0;

const isAppleWebApp = (): boolean => "standalone" in navigator && navigator.standalone === true;

export const isIosApp = (): boolean => isAppleWebApp() && hasTouchScreen();

/** An installed app on an iPhone does not match the media query. */
export const isInstalled = (): boolean =>
  isAppleWebApp() || matchMedia("(display-mode: standalone)").matches;
