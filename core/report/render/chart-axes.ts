import type { XAXisComponentOption } from 'echarts';
import { DateTime, IANAZone } from 'luxon';
import type { Axis } from '../../present/chart.ts';
import { DAY, formatNumber, formatTime, HOUR, MINUTE, SECOND } from '../../present/format.ts';
import { FAINT_INK, FONT_SIZE, RULE } from './drawing.ts';

export type Value = number | string | null;
/** Turns a value of the chart into one for ECharts. */
export type Scale = (value: Value) => Value;

const MOST_TIME_TICKS = 9;
const TIME_STEPS = [
  ...[1, 5, 15, 30].map((seconds) => seconds * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
];
const LONGEST_WITHOUT_YEAR = 300 * DAY;
const WIDEST_CATEGORY = 200;

/** ECharts knows no zones, so it is given the time on the wall as if that were UTC. */
export function scaleOf({ kind, log }: Axis, zone: string): Scale {
  const clock = IANAZone.create(zone);
  return (value) => {
    if (value === null) return null;
    if (kind === 'category') return String(value);
    if (kind === 'time') return Number(value) + clock.offset(Number(value)) * MINUTE;
    return log && Number(value) <= 0 ? null : value;
  };
}

/** Ticks give only the hour or the day, so the title gives the dates in full. */
function titleOf(axis: Axis, zone: string, [from, to]: [number, number]): string {
  if (axis.kind !== 'time') return axis.title;
  const days = new Set([from, Math.max(from, to - 1)].map((time) => formatTime(time, zone, 'day')));
  return `${axis.title} (${zone}), ${[...days].join(' to ')}`;
}

/** Ticks at even steps on the wall clock. Those of ECharts start afresh in each month. */
function timeTicks(from: number, to: number): object {
  const least = (to - from) / MOST_TIME_TICKS;
  const step = TIME_STEPS.find((round) => round >= least) ?? Math.ceil(least / DAY) * DAY;
  const unit = Math.min(step, DAY);
  const customValues = [];
  for (let tick = Math.ceil(from / unit) * unit; tick <= to; tick += step) customValues.push(tick);
  const formatter = (tick: number): string => {
    const day = to - from > LONGEST_WITHOUT_YEAR ? 'd LLL yyyy' : 'd LLL';
    const format = tick % DAY === 0 ? day : step < MINUTE ? 'HH:mm:ss' : 'HH:mm';
    return DateTime.fromMillis(tick, { zone: 'UTC', locale: 'en-US' }).toFormat(format);
  };
  return { type: 'value', axisTick: { customValues }, axisLabel: { customValues, formatter } };
}

function ticksOf(axis: Axis, values: Value[], [from, to]: number[]): object {
  switch (axis.kind) {
    case 'time':
      return timeTicks(from, to);
    case 'category':
      return {
        type: 'category',
        data: [...new Set([...(axis.categories ?? []), ...values.map(String)])],
        axisLabel: { width: WIDEST_CATEGORY, overflow: 'truncate' },
      };
    case 'percent':
      return {
        type: 'value',
        axisLabel: { formatter: (share: number) => `${formatNumber(100 * share)}%` },
      };
    default:
      return {
        type: axis.log ? 'log' : 'value',
        minInterval: values.every((value) => Number.isInteger(value ?? 0)) ? 1 : undefined,
        axisLabel: { formatter: formatNumber },
      };
  }
}

/** `span` is the stretch that the data covers. */
export function axisOf(
  axis: Axis,
  values: Value[],
  span: [number, number],
  zone: string,
): XAXisComponentOption {
  const isTime = axis.kind === 'time';
  // A single moment is shown in the middle of two hours.
  const padded = span[0] < span[1] ? span : [span[0] - HOUR, span[1] + HOUR];
  const range = (axis.range ?? (isTime ? padded : [])).map(scaleOf(axis, zone)) as number[];
  const [min, max] = range;
  const { axisLabel, ...ticks } = ticksOf(axis, values, range) as XAXisComponentOption;
  return {
    ...ticks,
    min,
    max,
    name: titleOf(axis, zone, axis.range ?? span),
    nameLocation: 'middle',
    nameGap: 26,
    nameTextStyle: { color: FAINT_INK, fontSize: FONT_SIZE },
    axisLabel: { color: FAINT_INK, fontSize: FONT_SIZE, ...axisLabel },
    axisLine: { onZero: false, lineStyle: { color: FAINT_INK } },
    splitLine: { show: !isTime && axis.kind !== 'category', lineStyle: { color: RULE } },
  } as XAXisComponentOption;
}
