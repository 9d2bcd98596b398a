/** Where each card of a hand goes: as large as there is room for, with its groups kept whole. */

export const LEAST_TARGET = 44;
/** Between two cards of a group, between two groups at least, and under each row. */
const [SEAM, LEAST_GAP, UNDER] = [1, 8, 10];
const BUTTON = LEAST_TARGET + 2;

/** A group with a `button` has that above it. */
export type Measured = { size: number; kind: "meld" | "pair" | "loose"; button: boolean };
/** `tallness` is a card's height over its width, and `spare` the cards that may still come. */
export type Room = { width: number; height: number; most: number; tallness: number; spare: number };
export type Point = { x: number; y: number };
/** For each group, the top left corner of each of its cards. */
export type HandLayout = { card: number; height: number; groups: Point[][] };

/** For each card of each row, the number of its group. */
type Rows = number[][];

export function layOutHand(groups: Measured[], room: Room): HandLayout {
  const least = Math.ceil(LEAST_TARGET / Math.min(1, room.tallness));
  // Room is kept for the card to be drawn, so that the others do not shrink when it comes.
  const fuller = [...groups, { size: room.spare, kind: "loose" as const, button: false }];
  const laidOut = (card: number, whole: string[]): HandLayout => {
    const placed = (some: Measured[]) =>
      place(wrapEvenly(some, card, room.width, whole), some, card, room);
    return { ...placed(groups), height: placed(fuller).height };
  };
  // One row of buttons comes on top, for the same reason.
  const height = room.height + (groups.some(({ button }) => button) ? BUTTON : 0);
  for (let card = Math.floor(room.most); card > least - 4; card -= 4)
    for (const whole of [["meld", "pair"], ...(card > least ? [] : [["meld"]])]) {
      const layout = laidOut(Math.max(least, card), whole);
      if (layout.height <= height) return layout;
    }
  const [kept, split] = [laidOut(least, ["meld"]), laidOut(least, [])];
  return split.height < kept.height ? split : kept;
}

const gapsIn = (row: number[]) => new Set(row).size - 1;
const cardsWidth = (count: number, card: number) => count * (card + SEAM) - SEAM;

/** In no more rows than are needed, and with no card left alone in the last. */
function wrapEvenly(groups: Measured[], card: number, width: number, whole: string[]): Rows {
  const fullest = wrap(groups, card, width, whole, Infinity);
  for (let most = Math.ceil(fullest.flat().length / fullest.length); ; most++) {
    const rows = wrap(groups, card, width, whole, most);
    if (rows.length <= fullest.length) return rows;
  }
}

/** A row has at `most` so many cards, unless they are one group. */
function wrap(
  groups: Measured[],
  card: number,
  width: number,
  whole: string[],
  most: number,
): Rows {
  const rows: Rows = [[]];
  // Where nothing is kept whole, the gaps give way too.
  const fits = (row: number[]) =>
    cardsWidth(row.length, card) + gapsIn(row) * (whole.length ? LEAST_GAP : 0) <= width;
  groups.forEach(({ size, kind }, group) => {
    const cards = Array<number>(size).fill(group);
    for (const part of whole.includes(kind) && fits(cards) ? [cards] : cards.map(() => [group])) {
      const last = rows[rows.length - 1];
      if ((fits([...last, ...part]) && last.length + part.length <= most) || !last.length)
        last.push(...part);
      else rows.push([...part]);
    }
  });
  return rows;
}

function place(rows: Rows, groups: Measured[], card: number, room: Room): HandLayout {
  const points: Point[][] = groups.map(() => []);
  let y = 0;
  for (const row of rows) {
    const [gaps, cards] = [gapsIn(row), cardsWidth(row.length, card)];
    const gap = gaps && Math.floor(Math.min(card * 0.3, (room.width - cards) / gaps));
    let x = Math.floor((room.width - cards - gap * gaps) / 2);
    if (row.some((group) => groups[group].button && !points[group].length)) y += BUTTON;
    row.forEach((group, at) => {
      if (at && group !== row[at - 1]) x += gap;
      points[group].push({ x, y });
      x += card + SEAM;
    });
    y += Math.round(card * room.tallness) + UNDER;
  }
  return { card, height: y, groups: points };
}
