/** For unit tests: one browser's localStorage, and tabs that load the page's modules afresh. */
import { vi } from "vitest";

export function newBrowser(stored: Record<string, unknown> = {}): Map<string, string> {
  const items = new Map(
    Object.entries(stored).map(([name, value]) => [`kalooki.${name}`, JSON.stringify(value)]),
  );
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  });
  return items;
}

export async function newTab() {
  vi.resetModules();
  return { ...(await import("../../store/store")), ...(await import("./belongings")) };
}
