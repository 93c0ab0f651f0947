import { range, sum } from 'd3-array';
import { DateTime } from 'luxon';
import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { Refusal } from '../../errors.ts';
import { type Job, quietJob } from '../../jobs/job.ts';
import { DAY } from '../../present/format.ts';
import type { Topic, TopicFigures, TopicComparison } from '../../present/questions/topics.ts';
import { readTimeline, type Timeline } from '../../search/browse/timeline.ts';
import { type Remembered, remembered } from '../remembered.ts';
import { restsOnAnalysis } from '../rests-on-analysis.ts';
import { namedTopics, USUAL_TOPICS } from './topics.ts';

/** Lines over more bins than this are too jagged to compare. */
const MOST_BINS = 48;
const LEAST_POSTS_OF_USUAL = 5;

function totalOf({ timed, dateOnly, undated }: Timeline): number {
  return Math.round(sum(timed) + sum(dateOnly) + undated);
}

/** How many of the timeline's bars make a bin, and by how many the first bin starts early. */
function binning({ start, width, timed }: Timeline, zone: string): { bars: number; lead: number } {
  const isRound = (length: number): boolean =>
    width >= DAY || DAY % length === 0 || length % DAY === 0;
  let bars = Math.max(1, Math.ceil(timed.length / MOST_BINS));
  while (!isRound(bars * width)) bars++;
  const midnight = DateTime.fromMillis(start, { zone }).startOf('day').toMillis();
  return { bars, lead: Math.round((start - midnight) / width) % bars };
}

async function compare(theCase: Case, { signal, progress }: Job): Promise<TopicComparison> {
  progress('Comparing topics');
  const named = await namedTopics(theCase);
  const everything = await readTimeline(theCase, { query: '' }, signal);
  const { bars, lead } = binning(everything, await displayZone(theCase));
  const [start, width] = [everything.start - lead * everything.width, bars * everything.width];
  const inBins = ({ timed, dateOnly }: Timeline): number[] =>
    range(-lead, timed.length, bars).map((first) =>
      Math.round(sum(range(first, first + bars), (bar) => timed[bar] + dateOnly[bar])),
    );

  const topics: TopicFigures[] = [];
  for (const topic of named.length > 0 ? named : USUAL_TOPICS) {
    try {
      const timeline = await readTimeline(theCase, topic, signal);
      const [posts, counts] = [totalOf(timeline), inBins(timeline)];
      const most = Math.max(0, ...counts);
      const peak = most > 0 ? start + counts.indexOf(most) * width : null;
      topics.push({ ...topic, posts, share: posts / (totalOf(everything) || 1), counts, peak });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      topics.push({ ...topic, posts: 0, share: 0, counts: [], peak: null, problem: error.message });
    }
  }
  const isUsual = named.length === 0;
  const shown = topics.filter(({ posts }) => !isUsual || posts >= LEAST_POSTS_OF_USUAL);
  return { isUsual, start, width, all: inBins(everything), topics: shown };
}

async function optionsOf(theCase: Case): Promise<{ zone: string; topics: Topic[] }> {
  return { zone: await displayZone(theCase), topics: await namedTopics(theCase) };
}

const comparison = remembered('topics', compare, optionsOf);

/** A topic of labelled or predicted posts can change while the posts in play do not. */
async function canBeKept(theCase: Case): Promise<boolean> {
  const queries = (await namedTopics(theCase)).map(({ query }) => query);
  return !(await Promise.all(queries.map(restsOnAnalysis))).includes(true);
}

/** The analyst's topics or, with none named, those of the usual ones that the archive speaks of. */
export const topicComparison: Remembered<TopicComparison> = {
  ...comparison,
  read: async (theCase, job = quietJob()) =>
    (await canBeKept(theCase)) ? comparison.read(theCase, job) : compare(theCase, job),
};
