import type { PastDeal } from "../../shared/history/links";
import type { Bookmark } from "../../store/formats";
import { store } from "../../store/store";

const entryOf = ({ table, deal }: PastDeal) => `${table}/${deal}`;
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/** Whatever is damaged in storage counts as never kept. */
export function bookmarkOf(of: PastDeal): Bookmark {
  const { seat, at, open, corrected } = store.bookmarks.get(entryOf(of)) ?? {};
  return {
    seat: isCount(seat) ? seat : null,
    at: isCount(at) ? at : 0,
    open: open !== false,
    corrected: Array.isArray(corrected) ? corrected.filter(isCount) : [],
  };
}

export function mark(of: PastDeal, changes: Partial<Bookmark>): void {
  store.bookmarks.set(entryOf(of), { ...bookmarkOf(of), ...changes });
}
