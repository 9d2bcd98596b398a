export const MELD_PADDING = 2;
const LEAST = 21;
const TALLNESS = 62 / 40;

export const meldGap = (card: number): number => Math.max(7, Math.round(card / 3.2));

type Room = { width: number; height: number; large: boolean };

/** The widest card with which the melds, wrapped in order, fill no more than the felt. */
export function cardWidth(lengths: number[], { width, height, large }: Room): number {
  const most = large
    ? Math.min(96, height / 2.4, width / 6)
    : Math.min(56, height / 3.4, width / 8);
  for (let card = Math.floor(most); card > LEAST; card--) {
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
  return LEAST;
}
