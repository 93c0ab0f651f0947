import type { Case } from '../case/case.ts';
import { displayZone } from '../case/settings.ts';
import { shippedModel } from '../learning/model/shipped.ts';
import { countOf, formatPercent } from '../present/format.ts';
import { describeTransitions, periodsChart } from '../present/labels/periods.ts';
import type { Block, Section } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { ensurePeriods } from './classify.ts';
import { periodsOverTime } from './over-time.ts';

/** Shares of fewer posts than this say nothing. */
const LEAST_POSTS = 30;

async function sections(theCase: Case): Promise<Section[]> {
  const periods = await periodsOverTime(theCase, 'period');
  if (!periods) return [];
  const { totals, query, transitions, bars, stale } = periods;
  const posts = totals.pre + totals.during + totals.post;
  if (posts < LEAST_POSTS) return [];

  const cite = { query };
  const counted = countOf(posts, query ? 'informative post' : 'post');
  const share = (period: keyof typeof totals): string => formatPercent(totals[period] / posts);
  const shares = `Of ${counted}, ${share('pre')} read as written before the event, ${share('during')} during it and ${share('post')} after it.`;
  const turns = describeTransitions(periods, await displayZone(theCase));
  const chart: Block = { kind: 'chart', chart: periodsChart(periods), cite };
  const { method, scores } = shippedModel('period').card;
  return [
    {
      id: 'periods',
      title: 'Before, during and after',
      findings: transitions.length > 0 ? [{ text: turns, cite }] : [],
      blocks: [{ kind: 'text', text: shares, cite }, ...(bars.length > 1 ? [chart] : [])],
      methods: [
        `Periods are predictions of the shipped period model. ${method} Macro F1 on events that it had not seen: ${scores[0].value.toFixed(2)}.`,
        'Transitions are the two moments that leave the most posts in the phase of their own period.',
      ],
      limits: [
        'A transition shows when the talk in this archive changed. That may be later than the event itself, and may differ from place to place.',
      ],
      stale,
    },
  ];
}

export const analysis: Analysis = {
  run: (theCase, _hazard, job) => ensurePeriods(theCase, 'period', job),
  sections,
};
