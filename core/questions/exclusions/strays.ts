import { sum } from 'd3-array';
import { type PostCorpus, tokensAt } from '../../text/corpus.ts';
import { stemOf } from '../../text/stems.ts';
import { ContentStems } from '../content-words.ts';

/** The posts with one hashtag, or by one account. */
export interface PostGroup {
  name: string;
  seqs: number[];
}

export interface StrayInput {
  sample: PostCorpus;
  groups: PostGroup[];
  /** The words of the archive's hazard, if it has one. */
  hazardWords: string[];
}

/** A group that seems to be about something else. Shares are of posts that name the event. */
export interface Stray {
  name: string;
  share: number;
  shareElsewhere: number;
}

// These three were chosen on every second CrisisLexT26 event, and are scored on the others.
/** Unless this many of the other posts name the event, not naming it says nothing. */
const LEAST_SHARE_ELSEWHERE = 0.25;
const MOST_NAMING_RATIO = 0.15;
/** Appeals and sympathy seldom name the hazard, but they do use the archive's common words. */
const MOST_COMMON_WORD_RATIO = 0.65;
const COMMON_WORDS = 20;
/** A group is left out when an earlier one has this much of its posts. */
const MOSTLY = 0.8;

/** For each post, whether it has a word of the hazard, even inside a hashtag, or the top word. */
function namesEvent({ sample, hazardWords }: StrayInput, topStem: number): Uint8Array {
  const { words, stems, stemIds } = sample.terms;
  const hazardStems = new Set(hazardWords.map(stemOf));
  const isEventWord = Uint8Array.from(words, (word, id) => {
    const inHashtag = word[0] === '#' && hazardWords.some((part) => word.includes(part));
    return Number(inHashtag || hazardStems.has(stems[id]) || stemIds[id] === topStem);
  });
  return Uint8Array.from(sample.seq, (_, row) =>
    Number(tokensAt(sample.tokens, row).some((token) => isEventWord[token])),
  );
}

/** How much of a group's wording is the other posts' commonest words, against how much of theirs. */
function commonWordRatio(
  stems: ContentStems,
  ranked: number[],
  rows: number[],
  name: string,
): number {
  const within = new Map<number, number>();
  for (const row of rows) {
    for (const stem of stems.at(row)) within.set(stem, (within.get(stem) ?? 0) + 1);
  }
  const inside = (stem: number): number => within.get(stem) ?? 0;
  const outside = (stem: number): number => stems.frequency[stem] - inside(stem);
  const others = ranked.filter((stem) => stems.stemOf(stem) !== stemOf(name));
  const common = others
    .filter((stem) => outside(stem) > 0)
    .sort((a, b) => outside(b) - outside(a))
    .slice(0, COMMON_WORDS);
  const shareOf = (uses: typeof inside): number => sum(common, uses) / (sum(others, uses) || 1);
  return shareOf(inside) / shareOf(outside);
}

/** The groups, largest first, whose posts neither name the event nor share the archive's words. */
export function findStrays(input: StrayInput): Stray[] {
  const { sample, groups } = input;
  const stems = new ContentStems(sample);
  const ranked = stems.commonest(1);
  const naming = namesEvent(input, ranked[0]);
  const allNaming = sum(naming);
  const rowOf = new Map(Array.from(sample.seq, (seq, row) => [seq, row]));
  const strays: Stray[] = [];
  const covered = { hashtags: new Set<number>(), accounts: new Set<number>() };
  for (const { name, seqs } of groups) {
    const rows = seqs.flatMap((seq) => rowOf.get(seq) ?? []);
    const inside = sum(rows, (row) => naming[row]);
    const share = inside / rows.length;
    const shareElsewhere = (allNaming - inside) / (sample.size - rows.length);
    const earlier = name[0] === '#' ? covered.hashtags : covered.accounts;
    const isStray =
      shareElsewhere >= LEAST_SHARE_ELSEWHERE &&
      share <= MOST_NAMING_RATIO * shareElsewhere &&
      rows.filter((row) => earlier.has(row)).length < MOSTLY * rows.length &&
      commonWordRatio(stems, ranked, rows, name) <= MOST_COMMON_WORD_RATIO;
    if (!isStray) continue;
    strays.push({ name, share, shareElsewhere });
    for (const row of rows) earlier.add(row);
  }
  return strays;
}
