import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { quietJob } from '../../jobs/job.ts';
import { countOf, formatPercent, formatTime } from '../../present/format.ts';
import { predictionsChart } from '../../present/models/charts.ts';
import { INFORMATIVE_QUERY, predictedQuery } from '../../present/models/queries.ts';
import { checkedShares, type CheckedShares } from '../../questions/checks/shares.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { countPosts } from '../../search/selection.ts';
import { sumOf } from '../evaluation/metrics.ts';
import { type LabelOverTime, predictionsOverTime, type PredictionsOverTime } from '../over-time.ts';
import { classificationOf } from '../store/predictions.ts';
import { methodOf } from './wording.ts';

/** Shares of fewer posts than this say nothing. */
const FEWEST_POSTS = 30;
/** A busiest moment is named only where it holds this many posts of the type. */
const FEWEST_AT_PEAK = 5;

const TYPE_NAMES: Record<string, string> = {
  affected: 'People affected',
  infrastructure: 'Damage and services',
  donations: 'Donations and help',
  caution: 'Warnings and advice',
  sympathy: 'Sympathy and support',
};
const SOURCE_NAMES: Record<string, string> = {
  eyewitness: 'Eyewitnesses',
  official: 'Authorities',
  media: 'News media',
  ngo: 'Aid organisations',
  business: 'Businesses',
  outsider: 'Other members of the public',
};

/** The share that a spot check found, with its interval, or else the model's own. */
function shareOf(label: string, modelShare: number, checked?: CheckedShares): string {
  const found = checked?.shares.find((share) => share.label === label);
  if (!found) return formatPercent(modelShare);
  return `${formatPercent(found.share)} (${formatPercent(found.low)} to ${formatPercent(found.high)})`;
}

async function informativeFinding(theCase: Case, total: number): Promise<Statement> {
  const cite = { query: INFORMATIVE_QUERY };
  const checked = await checkedShares(theCase, 'informative');
  const share = shareOf('informative', (await countPosts(theCase, cite)) / total, checked);
  const basis = checked
    ? `going by a check of ${countOf(checked.checked, 'post')}`
    : 'by the model’s estimate';
  return { text: `${share} of the posts carry information about the event, ${basis}.`, cite };
}

function typeTable(
  types: LabelOverTime[],
  { start, width }: PredictionsOverTime,
  { total, zone, checked }: { total: number; zone: string; checked?: CheckedShares },
): Block {
  const busiest = (counts: number[]): string => {
    const most = Math.max(0, ...counts);
    return most < FEWEST_AT_PEAK ? '–' : formatTime(start + width * counts.indexOf(most), zone);
  };
  return {
    kind: 'table',
    title: 'Posts by type of information',
    columns: [
      'Type',
      'Posts',
      checked ? 'Share, as checked' : 'Share, model’s estimate',
      `Busiest from (${zone})`,
    ],
    rows: types.map(({ label, posts, counts, query }) => ({
      cells: [TYPE_NAMES[label], posts, shareOf(label, posts / total, checked), busiest(counts)],
      cite: { query },
    })),
  };
}

async function sourceTable(theCase: Case): Promise<Block[]> {
  if (!(await classificationOf(theCase, 'source'))) return [];
  const counted = await Promise.all(
    Object.entries(SOURCE_NAMES).map(async ([label, name]) => {
      const cite = { query: `${INFORMATIVE_QUERY} ${predictedQuery('source', label)}` };
      return { name, cite, posts: await countPosts(theCase, cite) };
    }),
  );
  const total = sumOf(counted.map(({ posts }) => posts));
  if (total < FEWEST_POSTS) return [];
  const rows = counted
    .sort((a, b) => b.posts - a.posts)
    .map(({ name, posts, cite }) => ({ cells: [name, posts, formatPercent(posts / total)], cite }));
  const columns = ['Source, going by the wording', 'Posts', 'Share, model’s estimate'];
  return [{ kind: 'table', title: 'Where the information came from', columns, rows }];
}

/** Information types over time. */
export async function typesSection(theCase: Case): Promise<Section[]> {
  const overTime = await predictionsOverTime(theCase, 'type', '', quietJob().signal);
  if (!overTime || !(await classificationOf(theCase, 'informative'))) return [];
  const { labels, unfamiliar, stale } = overTime;
  const types = labels.filter(({ label }) => label in TYPE_NAMES);
  if (sumOf(types.map(({ posts }) => posts)) < FEWEST_POSTS) return [];

  const total = sumOf([unfamiliar, ...labels].map(({ posts }) => posts));
  const zone = await displayZone(theCase);
  const checked = await checkedShares(theCase, 'type');
  const ranked = types.toSorted((a, b) => b.posts - a.posts);
  const [first, second] = ranked.map(
    ({ label, posts }) => `${TYPE_NAMES[label].toLowerCase()} (${countOf(posts, 'post')})`,
  );
  const named = types.map((type) => ({ ...type, label: TYPE_NAMES[type.label] }));
  const chart = predictionsChart('Information types over time', overTime, [...named, unfamiliar]);
  const cite = { query: '-predicted:type=other' };
  const unread = `${countOf(unfamiliar.posts, 'post')} (${formatPercent(unfamiliar.posts / total)}) are in words or languages that the model does not know. They are counted apart, as unfamiliar.`;
  return [
    {
      id: 'types',
      title: 'What kinds of information were shared',
      findings: [
        {
          text: `By the model’s estimate, the commonest kinds of information were ${first} and ${second}.`,
          cite: { query: ranked[0].query },
        },
        await informativeFinding(theCase, total),
      ],
      blocks: [
        ...(unfamiliar.counts.length > 1 ? [{ kind: 'chart', chart, cite } as const] : []),
        typeTable(ranked, overTime, { total, zone, checked }),
        ...(unfamiliar.posts > 1
          ? [{ kind: 'text', text: unread, cite: { query: unfamiliar.query } } as const]
          : []),
        ...(await sourceTable(theCase)),
      ],
      methods: ['informative', 'type', 'source'].map(methodOf),
      limits: [
        'Types and sources are a model’s reading of each post’s words, and retweets count as posts. A spot check gives a share with its margin of error.',
      ],
      stale,
    },
  ];
}
