import { recall, remember } from "../app/storage";
import type { PastDeal } from "./ways";

/** Where I was in a deal's replay, and the turns that I have corrected. A null `seat` is my own. */
export type Bookmark = { seat: number | null; at: number; open: boolean; corrected: number[] };

const DEALS_KEPT = 50;

const entryOf = ({ table, deal }: PastDeal) => `${table}/${deal}`;
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/** Whatever is damaged in storage counts as never kept. */
export function bookmarkOf(of: PastDeal): Bookmark {
  const { seat, at, open, corrected } = recall<Partial<Bookmark>>("replays", entryOf(of)) ?? {};
  return {
    seat: isCount(seat) ? seat : null,
    at: isCount(at) ? at : 0,
    open: open !== false,
    corrected: Array.isArray(corrected) ? corrected.filter(isCount) : [],
  };
}

export function mark(of: PastDeal, changes: Partial<Bookmark>): void {
  remember("replays", entryOf(of), { ...bookmarkOf(of), ...changes }, DEALS_KEPT);
}
