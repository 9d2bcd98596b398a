/**
 * JSON values in localStorage. Where storage is refused, they last until the page closes.
 *
 * Tabs share the storage, so nothing is cached here, and a change is always made to what is stored
 * now. Code that keeps a copy must either `watch` it or write only what it changed (`withChanges`).
 */
const PREFIX = "kalooki.";
const unsaved = new Map<string, string>();
const watchers = new Map<string, Set<() => void>>();
const writeListeners = new Set<(name: string) => void>();

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** `stored`, with the fields that differ between `before` and `after` set as in `after`. */
export function withChanges<T extends object>(stored: Partial<T>, before: T, after: T): Partial<T> {
  const fields = Object.keys({ ...before, ...after }) as (keyof T)[];
  const changed = fields.filter((field) => !isSame(before[field], after[field]));
  return { ...stored, ...Object.fromEntries(changed.map((field) => [field, after[field]])) };
}

/** Calls `listener` with a value's name whenever this tab has changed that value. */
export const onWrite = (listener: (name: string) => void): void =>
  void writeListeners.add(listener);

/** Tells the watchers that a value was changed by someone other than its usual writer. */
export function announce(name: string): void {
  for (const watcher of watchers.get(name) ?? []) watcher();
}

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) announce(key.slice(PREFIX.length));
});

export class StoredValue<T> {
  /** `empty` stands in for a value that is missing, or that `fits` says is of the wrong kind. */
  constructor(
    readonly name: string,
    private readonly fits: (value: unknown) => boolean,
    private readonly empty: T,
  ) {}

  get(): T {
    try {
      const text = unsaved.get(this.name) ?? localStorage.getItem(PREFIX + this.name);
      const value = JSON.parse(text ?? "null");
      if (this.fits(value)) return value;
    } catch {
      // Damaged text and refused storage both count as empty.
    }
    return structuredClone(this.empty);
  }

  /** Null removes the value. */
  set(value: T | null): void {
    const text = JSON.stringify(value);
    try {
      if (value === null) localStorage.removeItem(PREFIX + this.name);
      else localStorage.setItem(PREFIX + this.name, text);
      unsaved.delete(this.name);
    } catch {
      unsaved.set(this.name, text);
    }
    for (const listener of writeListeners) listener(this.name);
  }

  update(change: (value: T) => T): void {
    this.set(change(this.get()));
  }

  /** Calls `watcher` when another tab, or a merge, changes the value. Returns how to stop. */
  watch(watcher: () => void): () => void {
    const all = watchers.get(this.name) ?? new Set();
    watchers.set(this.name, all.add(watcher));
    return () => void all.delete(watcher);
  }
}

/** Entries by key, of which only the `most` last written are kept. */
export class StoredMap<T> {
  readonly name: string;
  #value: StoredValue<Record<string, T>>;

  constructor(
    name: string,
    readonly most: number,
  ) {
    this.name = name;
    this.#value = new StoredValue(name, isRecord, {});
  }

  all(): Record<string, T> {
    return this.#value.get();
  }

  get(key: string): T | undefined {
    const all = this.all();
    return Object.hasOwn(all, key) ? (all[key] ?? undefined) : undefined;
  }

  /** Undefined removes the entry. */
  set(key: string, value: T | undefined): void {
    const entries = Object.entries(this.all()).filter(([other]) => other !== key);
    if (value !== undefined) entries.push([key, value]);
    this.replace(Object.fromEntries(entries));
  }

  replace(all: Record<string, T>): void {
    this.#value.set(Object.fromEntries(Object.entries(all).slice(-this.most)));
  }
}

/** For a device that passes to someone else. The page must be loaded again afterwards. */
export function clearStorage(): void {
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Storage that is refused holds nothing.
  }
}
