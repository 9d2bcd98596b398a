export const MELD_PADDING = 2;
const TALLNESS = 62 / 40;

export const meldGap = (card: number): number => Math.max(7, Math.round(card / 3.2));

type Room = { width: number; height: number; least: number; most: number };

/** The widest card with which the melds, wrapped in order, fill no more than the felt. */
export function cardWidth(lengths: number[], { width, height, least, most }: Room): number {
  for (let card = Math.floor(Math.min(most, height / 3.4, width / 8)); card > least; card--) {
    const gap = meldGap(card);
    let [rows, used] = [1, 0];
    for (const length of lengths) {
      const wide = length * card + 2 * MELD_PADDING;
      if (used && used + wide > width) [rows, used] = [rows + 1, 0];
      rows += Math.floor(wide / width);
      used += wide + gap;
    }
    const tall = Math.max(44, card * TALLNESS + 2 * MELD_PADDING);
    if (rows * (tall + gap) - gap <= height) return card;
  }
  return least;
}
