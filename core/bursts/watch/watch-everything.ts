import type { Progress } from '../../jobs/job.ts';
import { type Background, priorOf } from '../background/background.ts';
import { findBursts, hasRun } from '../detector/bursts.ts';
import { TermCounts } from '../detector/term-counts.ts';
import type { Timeline } from '../detector/timeline.ts';
import { forEveryTerm, stemsOfTerm } from './every-term.ts';
import type { Findings, ReplayPosts } from './evidence.ts';
import { incidentAlerts } from './incident-alerts.ts';
import type { TermBurst } from './incidents.ts';
import { subjectsOf } from './subjects.ts';

/** Thousands of terms are watched, so a level asks for a chance this many times smaller. */
export const TERMS_ALLOWED_FOR = 1000;
const LEAST_VOICES = 5;
/** In a busy archive some rare phrase is always being repeated. An incident takes 1% or 2% of it. */
const LONGEST_RUN = 200;
/** An archive may be in any language and on any subject, so the general background counts for little. */
const GENERAL_WEIGHT = 40;

/** Watches every unigram and bigram, and merges related bursts into incidents. */
export function watchEverything(
  posts: ReplayPosts,
  timeline: Timeline,
  background: Background,
  progress: Progress,
): Findings {
  const subjects = subjectsOf(posts.terms);
  const watch = {
    timeline,
    counts: new TermCounts(timeline),
    leastVoices: LEAST_VOICES,
    longestRun: LONGEST_RUN,
    handicap: Math.log10(TERMS_ALLOWED_FOR),
  };
  const options = {
    leastPosts: LEAST_VOICES,
    progress: (fraction: number) => progress('Replaying every word', fraction),
  };
  const bursts: TermBurst[] = [];
  forEveryTerm(posts.tokens, timeline.row, subjects, options, (term, ranks) => {
    if (!hasRun(watch, ranks)) return;
    const stems = stemsOfTerm(term, subjects);
    const prior = priorOf(background, stems, GENERAL_WEIGHT);
    for (const burst of findBursts(watch, ranks, prior)) bursts.push({ ...burst, term, stems });
  });
  return incidentAlerts(bursts, posts, subjects, timeline);
}
