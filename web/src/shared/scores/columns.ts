/** Which names fit in a column heading without wrapping. Widths are in lower-case letters. */
const ON_A_PHONE = { across: 32, narrowest: 5 };
/** With five players or more, names use smaller type, but scores need nearly the same width. */
const FOR_FIVE = { across: 37, narrowest: 6 };

const widthOf = (word: string) => word.length + 0.7 * (word.match(/[\P{Ll}mw]/gu)?.length ?? 0);
const widestWord = (name: string) => Math.max(...name.split(/[\s-]/).map(widthOf));

/** The shortest names have the first claim on the room, and longer ones break to leave it. */
export function staysWhole(name: string, names: string[]): boolean {
  const { across, narrowest } = names.length > 4 ? FOR_FIVE : ON_A_PHONE;
  const own = widestWord(name);
  const columns = names.map(widestWord).map((width) => (width > own ? 0 : width));
  const needed = columns.reduce((sum, width) => sum + Math.max(width, narrowest), 0);
  return needed <= across;
}

const LONGEST_WORD = 12;

/** A very long word is cut in its middle, unless two names would then look alike. */
export function shortened(names: string[]): string[] {
  const cut = (word: string, letters = [...word]) =>
    letters.length > LONGEST_WORD
      ? `${letters.slice(0, 6).join("")}…${letters.slice(-2).join("")}`
      : word;
  const short = names.map((name) => name.replace(/[^\s-]+/gu, (word) => cut(word)));
  return new Set(short).size === new Set(names).size ? short : names;
}
