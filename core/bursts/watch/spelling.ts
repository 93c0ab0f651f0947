import type { TermReader } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import type { Term } from './every-term.ts';
import { NO_SUBJECT, type Subjects } from './subjects.ts';

/** A spelling is common if it is used at least this often beside the commonest. */
const COMMON = 1 / 3;

/** A term as people wrote it in these rows: the shortest of its common spellings. */
export function spellingOf(
  { first, second }: Term,
  rows: Uint32Array,
  { offsets, values }: TokenLists,
  { word }: TermReader,
  { ofToken }: Subjects,
): string {
  const spellings = new Map<string, number>();
  const isBigram = second !== NO_SUBJECT;
  for (const row of rows) {
    for (let at = offsets[row]; at < offsets[row + 1] - Number(isBigram); at++) {
      if (ofToken[values[at]] !== first || (isBigram && ofToken[values[at + 1]] !== second))
        continue;
      const spelling = isBigram ? `${word(values[at])} ${word(values[at + 1])}` : word(values[at]);
      spellings.set(spelling, (spellings.get(spelling) ?? 0) + 1);
    }
  }
  const most = Math.max(...spellings.values());
  const common = [...spellings].filter(([, count]) => count >= COMMON * most);
  common.sort(([a, m], [b, n]) => a.length - b.length || n - m || (a < b ? -1 : 1));
  return common[0][0];
}
