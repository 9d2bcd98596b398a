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
