import type { Case } from '../../case/case.ts';
import { countOf, formatPercent } from '../../present/format.ts';
import { describePeak, topicChart } from '../../present/questions/topics.ts';
import type { Block, Section } from '../../report/section.ts';
import { topicComparison } from '../topics/compare.ts';

export async function topicsSection(theCase: Case, zone: string): Promise<Section[]> {
  const comparison = await topicComparison.read(theCase);
  const topics = comparison.topics
    .filter(({ problem }) => !problem)
    .sort((a, b) => b.posts - a.posts);
  if (topics.length === 0) return [];
  const [top] = topics;
  const whose = comparison.isUsual ? 'the usual topics of a review' : 'the analyst’s topics';
  const subject =
    topics.length > 1 ? `Of ${whose}, ${top.name} drew the most:` : `The topic ${top.name} drew`;
  const busiest =
    top.peak === null ? '' : `, and was busiest ${describePeak(top, comparison, zone)} (${zone})`;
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
  const text = `${subject} ${countOf(top.posts, 'post')}, or ${formatPercent(top.share, 1)} of the archive${busiest}.`;
  return [
    {
      id: 'topics',
      title: 'Topics',
      findings: [{ text, cite: { query: top.query } }],
      blocks: topics.some(({ peak }) => peak !== null) ? [chart, table] : [table],
      methods: topics.map(({ name, query }) => `${name} is the query: ${query}`),
      limits: [
        'A topic counts the posts that have its words, in any sense, and a post can be in several.',
      ],
    },
  ];
}
