const LINK = /(?:https?:|www\.(?=\w)|pic\.(?:twitter|x)\.com\/)[!#-;=?-~]*/iy;

/** How many letters come before a link's first colon or full stop, by the last of them. */
const LEAD_LETTERS: Record<string, number> = { 's:': 5, 'p:': 4, 'w.': 3, 'c.': 3 };
const LEADS = new Uint8Array(0x80 << 7);
for (const [ending, letters] of Object.entries(LEAD_LETTERS)) {
  for (const written of [ending, ending.toUpperCase()]) {
    LEADS[(written.charCodeAt(0) << 7) | written.charCodeAt(1)] = letters;
  }
}

/** The link whose first colon or full stop is at `mark`, in the word that began at `wordStart`. */
export function linkAround(
  text: string,
  wordStart: number,
  mark: number,
): { start: number; end: number } | undefined {
  const last = text.charCodeAt(mark - 1);
  const start = mark - (last < 0x80 ? LEADS[(last << 7) | text.charCodeAt(mark)] : 0);
  // Only "http" may follow a word without a space: "awww.so" is no link.
  if (start === mark || start < wordStart || (start > wordStart && text[mark] === '.')) {
    return undefined;
  }
  LINK.lastIndex = start;
  return LINK.test(text) ? { start, end: LINK.lastIndex } : undefined;
}
