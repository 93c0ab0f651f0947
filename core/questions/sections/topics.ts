import type { Case } from '../../case/case.ts';
import { countOf, formatNumber, formatPercent } from '../../present/format.ts';
import {
  type TopicFigures,
  type TopicComparison,
  describePeak,
  topicChart,
} from '../../present/questions/topics.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { topicComparison } from '../topics/compare.ts';

const RUNNERS_UP = 2;

function finding(
  [top, ...others]: TopicFigures[],
  comparison: TopicComparison,
  zone: string,
): Statement {
  const busiest =
    top.peak === null ? '' : ` It was busiest on ${describePeak(top, comparison, zone)} (${zone}).`;
  const behind = others
    .slice(0, RUNNERS_UP)
    .map(({ name, posts }) => `${name} (${formatNumber(posts)})`);
  const text =
    behind.length === 0
      ? `${top.name} drew ${countOf(top.posts, 'post')}.${busiest}`
      : `The most discussed topic was ${top.name}, in ${countOf(top.posts, 'post')}, ahead of ${behind.join(' and ')}.${busiest}`;
  return { text, cite: { query: top.query } };
}

export async function topicsSection(theCase: Case, zone: string): Promise<Section[]> {
  const comparison = await topicComparison.read(theCase);
  const topics = comparison.topics
    .filter(({ problem }) => !problem)
    .sort((a, b) => b.posts - a.posts);
  if (topics.length === 0) return [];
  const table: Block = {
    kind: 'table',
    title: 'Topics compared',
    columns: ['Topic', 'Posts', 'Share of all', `Busiest (${zone})`],
    rows: topics.map((topic) => ({
      cells: [
        topic.name,
        topic.posts,
        formatPercent(topic.share, 1),
        describePeak(topic, comparison, zone),
      ],
      cite: { query: topic.query },
    })),
  };
  const chart: Block = {
    kind: 'chart',
    chart: topicChart({ ...comparison, topics }, 'count'),
    cite: { query: topics.map(({ query }) => query).join(' OR ') },
  };
  return [
    {
      id: 'topics',
      title: 'Topics',
      findings: [finding(topics, comparison, zone)],
      blocks: topics.some(({ peak }) => peak !== null) ? [chart, table] : [table],
      methods: [
        comparison.isUsual
          ? 'The topics are Afterword’s usual ones, each a query of English words.'
          : 'Each topic is a query that the analyst chose.',
      ],
      limits: [
        'A topic counts the posts that have its words, in any sense, and a post can be in several.',
      ],
    },
  ];
}
