import type { Progress } from '../../jobs/job.ts';
import { type AnyTerms, TermReader } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { type BackgroundFile, backgroundOf, priorOf } from '../background/background.ts';
import { findBursts, hasRun } from '../detector/bursts.ts';
import { TermCounts } from '../detector/term-counts.ts';
import type { Timeline } from '../detector/timeline.ts';
import { dealSubjects, forEveryTerm, type Share, stemsOfTerm } from './every-term.ts';
import type { TermBurst } from './incidents.ts';
import { packSpikes } from './packed-spikes.ts';
import { type Subjects, subjectsOf } from './subjects.ts';

/** Thousands of terms are watched, so a level asks for a chance this many times smaller. */
export const TERMS_ALLOWED_FOR = 1000;
const LEAST_VOICES = 5;
/** In a busy archive some rare phrase is always being repeated. An incident takes 1% or 2% of it. */
const LONGEST_RUN = 200;
/** An archive may be in any language and on any subject, so the general background counts for little. */
const GENERAL_WEIGHT = 40;

interface DealInput {
  tokens: TokenLists;
  terms: AnyTerms;
  count: number;
}

interface ShareInput {
  tokens: TokenLists;
  terms: AnyTerms;
  subjects: Subjects;
  share: Share;
  timeline: Timeline;
  background?: BackgroundFile;
}

/** Divides the terms that are worth watching. The alerts are the same for any `count`. */
export function shareTerms({ tokens, terms, count }: DealInput): {
  subjects: Subjects;
  shares: Share[];
} {
  const subjects = subjectsOf(terms);
  return { subjects, shares: dealSubjects(tokens, subjects, { leastPosts: LEAST_VOICES, count }) };
}

/** Watches every unigram and bigram of one share. */
export function watchShare(input: ShareInput, progress: Progress): TermBurst[] {
  const { tokens, subjects, share, timeline } = input;
  const terms = new TermReader(input.terms);
  const background = backgroundOf(input.background);
  const watch = {
    timeline,
    counts: new TermCounts(timeline),
    leastVoices: LEAST_VOICES,
    longestRun: LONGEST_RUN,
    handicap: Math.log10(TERMS_ALLOWED_FOR),
  };
  const options = {
    share,
    leastPosts: LEAST_VOICES,
    progress: (fraction: number) => progress('Replaying every word', fraction),
  };
  const bursts: TermBurst[] = [];
  forEveryTerm(tokens, timeline.row, subjects, options, (term, ranks) => {
    if (!hasRun(watch, ranks)) return false;
    const stems = stemsOfTerm(term, subjects, terms);
    const prior = priorOf(background, stems, GENERAL_WEIGHT);
    for (const burst of findBursts(watch, ranks, prior)) {
      bursts.push({ term, stems, ranks: burst.ranks, spikes: packSpikes(burst.spikes) });
    }
    return true;
  });
  return bursts;
}
