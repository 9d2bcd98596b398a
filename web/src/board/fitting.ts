export const MELD_PADDING = 2;
/** From this width on, a court card has room for its figure. */
export const ROOMY = 52;
const LEAST = 21;
const LEAST_LOOKED_AT = 16;
const TALLNESS = 62 / 40;

export const meldGap = (card: number): number => Math.max(7, Math.round(card / 3.2));

const meldHeight = (card: number): number => card * TALLNESS + 2 * MELD_PADDING;

/** A small meld is padded to suit a finger, and that is part of the gap below it. */
export const rowGap = (card: number, lowest = 44): number =>
  Math.max(0, meldGap(card) - Math.max(0, lowest - meldHeight(card)));

/** Melds that are only looked at need no room for a finger, and may be `small`. */
type Room = { width: number; height: number; large: boolean; small?: boolean };

/** The widest card with which the melds, wrapped in order, fill no more than the felt. */
export function cardWidth(lengths: number[], { width, height, large, small }: Room): number {
  const [least, lowest] = small ? [LEAST_LOOKED_AT, 0] : [LEAST, 44];
  const most = large ? Math.min(96, height / 2, width / 6) : Math.min(68, height / 2.6, width / 8);
  for (let card = Math.floor(most); card > least; card--) {
    const gap = meldGap(card);
    let [rows, used] = [1, 0];
    for (const length of lengths) {
      const wide = length * card + 2 * MELD_PADDING;
      if (used && used + wide > width) [rows, used] = [rows + 1, 0];
      rows += Math.floor(wide / width);
      used += wide + gap;
    }
    const tall = Math.max(lowest, meldHeight(card));
    if (rows * (tall + rowGap(card, lowest)) - rowGap(card, lowest) <= height) return card;
  }
  return least;
}
