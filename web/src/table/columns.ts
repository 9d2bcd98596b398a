/** Which names head a column unbroken. Widths are in small letters. */
const ACROSS_A_PHONE = 32;
const NARROWEST_COLUMN = 5;

const widthOf = (word: string) => word.length + 0.7 * (word.match(/[\P{Ll}mw]/gu)?.length ?? 0);
const widestWord = (name: string) => Math.max(...name.split(/[\s-]/).map(widthOf));

/** The shortest names have the first claim on the room, and longer ones break to leave it. */
export function staysWhole(name: string, names: string[]): boolean {
  const own = widestWord(name);
  const columns = names.map(widestWord).map((width) => (width > own ? 0 : width));
  const needed = columns.reduce((sum, width) => sum + Math.max(width, NARROWEST_COLUMN), 0);
  return needed <= ACROSS_A_PHONE;
}
