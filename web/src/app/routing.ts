/** Finding the page for a path. */
import type { Component } from "svelte";

/** What stands in a path where its route has `{name}`. */
export type PathValues = Record<string, string>;
// biome-ignore lint/suspicious/noExplicitAny: each page has its own props
type AnyPage = Component<any>;
type Loader<Page = AnyPage> = () => { default: Page } | Promise<{ default: Page }>;
type Route = { parts: string[]; page: Loader; props(values: PathValues): object };

const partsOf = (path: string): string[] => path.split("/").filter(Boolean);

export const ready =
  <Page>(page: Page): Loader<Page> =>
  () => ({ default: page });

/** Without `props`, the page is given the path's values as they are. */
export function route<Props extends object>(
  path: string,
  page: Loader<Component<Props>>,
  props?: (values: PathValues) => Props,
): Route {
  return { parts: partsOf(path), page, props: props ?? ((values) => values) };
}

/** A chat program may have added to a link, so the longest route that starts the path counts. */
export function pageAt(routes: Route[], path: string): { page: Loader; props: object } | null {
  const given = partsOf(path);
  const fits = (part: string, place: number) =>
    part.startsWith("{") ? place < given.length : part === given[place];
  const [found] = routes
    .filter(({ parts }) => (parts.length ? parts.every(fits) : !given.length))
    .sort((one, other) => other.parts.length - one.parts.length);
  if (!found) return null;
  const values = found.parts.flatMap((part, place) =>
    part.startsWith("{") ? [[part.slice(1, -1), given[place]]] : [],
  );
  return { page: found.page, props: found.props(Object.fromEntries(values)) };
}
