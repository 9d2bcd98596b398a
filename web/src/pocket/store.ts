/** The games, in IndexedDB. The page keeps its seats here, and the worker the tables' logs. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Shapes } from "../api/types";

/** The format's version. To change the format, raise it and convert the old data in `upgrade`. */
const VERSION = 1;

type Row = [version: number, at: number, events: string];
type HeldSeat = Shapes["HeldSeat"];

interface Stores extends DBSchema {
  entries: { key: [table: string, version: number]; value: Row };
  reviews: { key: [table: string, deal: number]; value: string };
  seats: { key: string; value: HeldSeat & { since: number } };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;
let hasConnected = false;

async function open(): Promise<IDBPDatabase<Stores>> {
  const database = await openDB<Stores>("kalooki", VERSION, {
    upgrade(database) {
      database.createObjectStore("entries");
      database.createObjectStore("reviews");
      database.createObjectStore("seats", { keyPath: "table" });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  hasConnected = true;
  return database;
}

function disconnect(): void {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

function connect(): Promise<IDBPDatabase<Stores>> {
  opening ??= open();
  return opening;
}

const rowsOf = (table: string, after = 0) =>
  IDBKeyRange.bound([table, after], [table, Infinity], true);

/** Nothing counts as stored until its transaction has reached the disk. */
async function writing<Names extends ("entries" | "reviews" | "seats")[]>(...names: Names) {
  const transaction = (await connect()).transaction(names, "readwrite", { durability: "strict" });
  // A failed request rejects by itself. This avoids a second, unhandled rejection from `done`.
  transaction.done.catch(() => {});
  return transaction;
}

/** The operations of `kalooki/pocket/browser_store.py`. */
export const log = {
  async read(table: string, after: number): Promise<Row[] | null> {
    const { store } = (await connect()).transaction("entries");
    const [rows, any] = await Promise.all([
      store.getAll(rowsOf(table, after)),
      store.getKey(rowsOf(table)),
    ]);
    return any ? rows : null;
  },

  /** Tabs take turns at writing, so of two with the same version, the second is told no. */
  async extend(table: string, rows: Row[]): Promise<boolean> {
    const transaction = await writing("entries");
    const store = transaction.objectStore("entries");
    const last = await store.openKeyCursor(rowsOf(table), "prev");
    if ((last?.key[1] ?? 0) !== rows[0][0] - 1) return false;
    await Promise.all([...rows.map((row) => store.add(row, [table, row[0]])), transaction.done]);
    return true;
  },

  async versions(tables: string[]): Promise<[string, number][]> {
    const { store } = (await connect()).transaction("entries");
    const lasts = tables.map((table) => store.openKeyCursor(rowsOf(table), "prev"));
    return (await Promise.all(lasts)).flatMap((last) => (last ? [last.key] : []));
  },

  readReview: async (table: string, deal: number) =>
    (await connect()).get("reviews", [table, deal]),

  async saveReview(table: string, deal: number, review: string): Promise<void> {
    await (await connect()).put("reviews", review, [table, deal]);
  },
};

/** The seats after these changes, newest first. */
export async function heldSeats(hold: HeldSeat[], forget: string[]): Promise<HeldSeat[]> {
  if (hold.length || forget.length) {
    const [transaction, now] = [await writing("seats"), Date.now()];
    const store = transaction.objectStore("seats");
    await Promise.all([
      ...forget.map((table) => store.delete(table)),
      ...hold.map((seat, age) => store.put({ ...seat, since: now - age / 1000 })),
      transaction.done,
    ]);
  }
  const seats = await (await connect()).getAll("seats");
  return seats.sort((a, b) => b.since - a.since).map(({ table, token }) => ({ table, token }));
}

export async function erase(table: string): Promise<void> {
  const transaction = await writing("entries", "reviews", "seats");
  await Promise.all([
    transaction.objectStore("entries").delete(rowsOf(table)),
    transaction.objectStore("reviews").delete(rowsOf(table)),
    transaction.objectStore("seats").delete(table),
    transaction.done,
  ]);
}

export type StorageErrorCode = `storage-${"full" | "newer" | "forbidden" | "lost"}`;

/** Names an operation's failure. The next one connects anew, as Safari drops idle connections. */
export function diagnose(error: unknown): StorageErrorCode {
  disconnect();
  const { name, message } = error as DOMException;
  if (name === "QuotaExceededError") return "storage-full";
  if (name === "VersionError") return "storage-newer";
  if (name === "SecurityError") return "storage-forbidden";
  // Safari gives a lost connection the same error name as denied storage, so check the message.
  const lost = hasConnected || message?.includes("Indexed Database server");
  return lost ? "storage-lost" : "storage-forbidden";
}

/** Every operation is safe to repeat, and a dropped connection fails only the first. */
export const withRetry = <T>(operation: () => Promise<T>): Promise<T> =>
  operation().catch((error: unknown) => {
    if (diagnose(error) !== "storage-lost") throw error;
    return operation();
  });
