import type { Gap } from '../../present/questions/gaps.ts';
import type { PostCorpus } from '../../text/corpus.ts';
import { ContentStems } from '../content-words.ts';
import { overlap } from './gap.ts';
import { type Dropout, findDropouts } from './mix.ts';
import { findSilences } from './silence.ts';

/** A collector's keywords are among an archive's commonest words, so these stand in for them. */
const KEYWORDS_TRIED = 16;
const LEAST_KEYWORD_SHARE = 0.02;
/** A collector may follow several keywords, none of them common enough alone. */
const KEYWORD_SET_SIZES = [3, 8];

export interface GapInput {
  /** The time of every dated post, in any order. Sorted in place. */
  times: Float64Array;
  /** The dated posts, or a random sample of them. */
  sample: PostCorpus;
}

function findKeywordDropouts(sample: PostCorpus): Dropout[] {
  const stems = new ContentStems(sample);
  const keywords = stems.commonest(LEAST_KEYWORD_SHARE * sample.size).slice(0, KEYWORDS_TRIED);
  const bitOf = new Uint32Array(stems.frequency.length);
  keywords.forEach((stem, rank) => (bitOf[stem] = 1 << rank));
  const rows = sample.seq.map((_, row) => row).sort((a, b) => sample.time[a] - sample.time[b]);
  const times = Float64Array.from(rows, (row) => sample.time[row]);
  const held = rows.map((row) => stems.at(row).reduce((bits, stem) => bits | bitOf[stem], 0));

  const sets = [
    ...keywords.map((stem) => [stem]),
    ...KEYWORD_SET_SIZES.map((size) => keywords.slice(0, size)),
  ];
  const before = new Uint32Array(sample.size + 1);
  return sets.flatMap((set) => {
    const wanted = set.reduce((bits, stem) => bits | bitOf[stem], 0);
    held.forEach((bits, at) => (before[at + 1] = before[at] + (bits & wanted ? 1 : 0)));
    const words = set.map((stem) => stems.wordOf(stem));
    return findDropouts({ times, before }).map((dropout) => ({ ...dropout, words }));
  });
}

/** The gaps that the posts themselves show. Of overlapping dropouts, the best attested is kept. */
export function findGaps({ times, sample }: GapInput): Gap[] {
  const dropouts: Gap[] = [];
  const ranked = findKeywordDropouts(sample).sort((a, b) => b.evidence - a.evidence);
  for (const { start, end, kind, words, missing } of ranked) {
    if (dropouts.some((kept) => overlap(kept, { start, end }) > 0)) continue;
    const inArchive = Math.round((missing * times.length) / sample.size);
    dropouts.push({ start, end, kind, words, missing: inArchive });
  }
  return [...findSilences(times.sort()), ...dropouts];
}
