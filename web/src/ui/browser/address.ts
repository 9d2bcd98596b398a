/** A plain file server has only the one page, so the pocket app keeps its place after a `#`. */
const IN_HASH = import.meta.env.MODE === "pocket";

/** The place in the app that a link or the address bar names, with any `#token`. */
export const placeOf = ({ pathname, hash }: Pick<URL, "pathname" | "hash">): string =>
  IN_HASH ? hash.slice(1) || "/" : pathname + hash;

export const pathOf = (address: Pick<URL, "pathname" | "hash">): string =>
  placeOf(address).split("#")[0];

export const hrefOf = (place: string): string => (IN_HASH ? `#${place}` : place);

export const isOurs = (link: HTMLAnchorElement): boolean =>
  link.origin === location.origin && (!IN_HASH || link.hash.startsWith("#/"));
