import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { quietJob } from '../../jobs/job.ts';
import { countOf, formatPercent, formatTime } from '../../present/format.ts';
import { NOT_UNDERSTOOD, predictionsChart } from '../../present/models/charts.ts';
import { SOURCE_NAMES, TYPE_NAMES } from '../../present/models/label-names.ts';
import { INFORMATIVE_QUERY, predictedQuery } from '../../present/models/queries.ts';
import { checkedShares, type CheckedShares } from '../../questions/checks/shares.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { countPosts } from '../../search/selection.ts';
import { sumOf } from '../evaluation/metrics.ts';
import type { LabelOverTime, PredictionsOverTime } from '../../present/models/figures.ts';
import { predictionsOverTime } from '../over-time.ts';
import { classificationOf } from '../store/predictions.ts';
import { methodOf } from './wording.ts';

/** Shares of fewer posts than this say nothing. */
const FEWEST_POSTS = 30;
/** A busiest moment is named only where it holds this many posts of the type. */
const FEWEST_AT_PEAK = 5;

const SMALLEST_SHARE = 0.01;

/** The share that a spot check found, with its interval, or else the model's own. */
function shareOf(label: string, modelShare: number, checked?: CheckedShares): string {
  const found = checked?.shares.find((share) => share.label === label);
  if (!found) return modelShare < SMALLEST_SHARE ? 'under 1%' : formatPercent(modelShare);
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
      checked ? 'Share, as checked' : 'Estimated share',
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
    .filter(({ posts }) => posts > 0)
    .sort((a, b) => b.posts - a.posts)
    .map(({ name, posts, cite }) => ({ cells: [name, posts, shareOf(name, posts / total)], cite }));
  const columns = ['Source, going by the wording', 'Informative posts', 'Estimated share'];
  return [{ kind: 'table', title: 'Where the information came from', columns, rows }];
}

function theRest({ labels, unfamiliar }: PredictionsOverTime, total: number): Block {
  const other = labels.filter(({ label }) => !(label in TYPE_NAMES));
  const share = formatPercent(sumOf(other.map(({ posts }) => posts)) / total);
  const unread = ` Another ${countOf(unfamiliar.posts, 'post')} (${shareOf('', unfamiliar.posts / total)}) had words or languages that the model does not know.`;
  return {
    kind: 'text',
    text: `${share} of the posts fit none of these types: general news, reactions, jokes and chatter.${unfamiliar.posts > 0 ? unread : ''}`,
    cite: { query: 'predicted:type=other OR unfamiliar:type' },
  };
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
  const ranked = types.filter(({ posts }) => posts > 0).sort((a, b) => b.posts - a.posts);
  const commonest = ranked
    .slice(0, 2)
    .map(
      ({ label, posts }) => `${TYPE_NAMES[label].toLowerCase()} (about ${countOf(posts, 'post')})`,
    );
  const named = types.map((type) => ({ ...type, label: TYPE_NAMES[type.label] }));
  const chart = predictionsChart('Information types over time', overTime, [
    ...named,
    { ...unfamiliar, label: NOT_UNDERSTOOD },
  ]);
  const cite = { query: '-predicted:type=other' };
  return [
    {
      id: 'types',
      title: 'What kinds of information were shared',
      findings: [
        {
          text: `The information shared was most often ${commonest.join(', and then ')}.`,
          cite: { query: ranked[0].query },
        },
        await informativeFinding(theCase, total),
      ],
      blocks: [
        ...(unfamiliar.counts.length > 1 ? [{ kind: 'chart', chart, cite } as const] : []),
        typeTable(ranked, overTime, { total, zone, checked }),
        theRest(overTime, total),
        ...(await sourceTable(theCase)),
      ],
      methods: ['informative', 'type', 'source'].map(methodOf),
      limits: [
        'Types and sources are a model’s reading of each post’s words, and retweets count as posts.',
      ],
      stale,
    },
  ];
}
