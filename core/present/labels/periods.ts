import type { ChartSpec, Colour } from '../chart.ts';
import { formatTime } from '../format.ts';
import { allOf, term } from '../query.ts';

/** In the order of time, which is also the order in which Tweet4act breaks ties. */
export const PERIODS = ['pre', 'during', 'post'] as const;
export type Period = (typeof PERIODS)[number];

/** The shipped model, and the paper's rules. Each stores its predictions under its name. */
export const PERIOD_METHODS = ['period', 'tweet4act'] as const;
export type PeriodMethod = (typeof PERIOD_METHODS)[number];

export const PERIOD_NAMES: Record<Period, string> = {
  pre: 'Before',
  during: 'During',
  post: 'After',
};
export const PERIOD_COLOURS: Record<Period, Colour> = {
  pre: 'indigo',
  during: 'orange',
  post: 'teal',
};

/** The moment from which posts of a period outnumber those of the one before. */
export interface Transition {
  from: Period;
  to: Period;
  time: number;
  /** The gap in collection at which it falls, and anywhere in which it may really have come. */
  gap?: { start: number; end: number };
}

export interface PeriodsOverTime {
  model: PeriodMethod;
  /** The posts that are counted. */
  query: string;
  totals: Record<Period, number>;
  /** In milliseconds. */
  barWidth: number;
  /** `counts` are in the order of `PERIODS`. */
  bars: { start: number; counts: number[] }[];
  transitions: Transition[];
  stale: boolean;
}

export function periodQuery(
  { model, query }: Pick<PeriodsOverTime, 'model' | 'query'>,
  period: Period,
): string {
  return allOf(query, term('predicted', `${model}=${period}`));
}

export function periodsChart(periods: PeriodsOverTime): ChartSpec {
  const { bars, barWidth, transitions } = periods;
  return {
    title: 'Before, during and after',
    x: { title: 'Time', kind: 'time' },
    y: { title: 'Posts' },
    stacked: true,
    series: PERIODS.map((period, k) => ({
      name: PERIOD_NAMES[period],
      mark: 'bar',
      colour: PERIOD_COLOURS[period],
      barWidth,
      x: bars.map(({ start }) => start),
      y: bars.map(({ counts }) => counts[k]),
      posts: bars.map(({ start }) => ({
        query: periodQuery(periods, period),
        from: start,
        to: start + barWidth,
      })),
    })),
    markers: transitions.map(({ to, time }) => ({
      label: `${PERIOD_NAMES[to]} (estimated)`,
      at: time,
      colour: PERIOD_COLOURS[to],
    })),
  };
}

const TURNS: Record<Period, string> = {
  pre: 'warnings and preparations',
  during: 'the event itself',
  post: 'its aftermath',
};

/** One sentence on the transitions, or on there being none. */
export function describeTransitions({ transitions }: PeriodsOverTime, zone: string): string {
  if (transitions.length === 0)
    return 'The talk shows no clear turn from one period to the next in this archive.';
  const turns = transitions.map(({ to, time, gap }) =>
    gap
      ? `to ${TURNS[to]} around the gap in collection from ${formatTime(gap.start, zone)} to ${formatTime(gap.end, zone)}`
      : `to ${TURNS[to]} at about ${formatTime(time, zone)}`,
  );
  return `Talk turned from ${TURNS[transitions[0].from]} ${turns.join(', and ')} (${zone}).`;
}
