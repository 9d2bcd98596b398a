export const MELD_GAP = 7;
export const MELD_PADDING = 2;
const TALLNESS = 62 / 40;

/** The widest card with which the melds, wrapped in order, fill no more than the felt. */
export function cardWidth(lengths: number[], width: number, height: number, least: number): number {
  for (
    let card = Math.min(96, Math.floor(height / 3.4), Math.floor(width / 8));
    card > least;
    card--
  ) {
    let [rows, used] = [1, 0];
    for (const length of lengths) {
      const wide = length * card + 2 * MELD_PADDING;
      if (used && used + wide > width) [rows, used] = [rows + 1, 0];
      rows += Math.floor(wide / width);
      used += wide + MELD_GAP;
    }
    const tall = Math.max(44, card * TALLNESS + 2 * MELD_PADDING);
    if (rows * (tall + MELD_GAP) - MELD_GAP <= height) return card;
  }
  return least;
}
