/** What this browser remembers. Where storage is refused, it lasts until the page closes. */
const fallback = new Map<string, string>();

export function load<T>(key: string, otherwise: T): T {
  try {
    return (
      JSON.parse(fallback.get(key) ?? localStorage.getItem(`kalooki.${key}`) ?? "") ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(`kalooki.${key}`);
    else localStorage.setItem(`kalooki.${key}`, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

/** One entry of a stored collection. */
export const recall = <T>(key: string, entry: string): T | undefined =>
  load<Record<string, T>>(key, {})[entry];

/** Stores an entry, or with `undefined` drops it. Only the `most` last written are kept. */
export function remember(key: string, entry: string, value: unknown, most: number): void {
  const entries = Object.entries(load(key, {})).filter(([name]) => name !== entry);
  if (value !== undefined) entries.push([entry, value]);
  save(key, Object.fromEntries(entries.slice(-most)));
}
