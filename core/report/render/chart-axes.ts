import type { XAXisComponentOption } from 'echarts';
import { IANAZone } from 'luxon';
import type { Axis } from '../../present/chart.ts';
import { DAY, formatNumber, formatTime, MINUTE } from '../../present/format.ts';
import { FAINT_INK, FONT_SIZE, RULE } from './drawing.ts';

export type Value = number | string | null;
/** Turns a value of the chart into one for ECharts. */
export type Scale = (value: Value) => Value;

const DAY_TICK = '{d} {MMM}';
const TIME_TICKS = { year: '{yyyy}', month: DAY_TICK, day: DAY_TICK, second: '{HH}:{mm}:{ss}' };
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

/** Ticks on a short axis give only the hour, so its title gives the day. */
function titleOf(axis: Axis, zone: string, [from, to]: [number, number]): string {
  if (axis.kind !== 'time') return axis.title;
  const days = new Set([from, to].map((time) => formatTime(time, zone, 'day')));
  const when = to - from < 2 * DAY ? `, ${[...days].join(' to ')}` : '';
  return `${axis.title} (${zone})${when}`;
}

function ticksOf(axis: Axis, values: Value[]): object {
  switch (axis.kind) {
    case 'time':
      return { type: 'time', axisLabel: { formatter: TIME_TICKS, hideOverlap: true } };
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
  const { axisLabel, ...ticks } = ticksOf(axis, values) as XAXisComponentOption;
  const range = axis.range ?? (axis.kind === 'time' && span[0] < span[1] ? span : undefined);
  const [min, max] = range?.map(scaleOf(axis, zone)) ?? [];
  return {
    ...ticks,
    min,
    max,
    name: titleOf(axis, zone, axis.range ?? span),
    nameLocation: 'middle',
    nameGap: 26,
    nameTextStyle: { color: FAINT_INK, fontSize: FONT_SIZE },
    axisLabel: { color: FAINT_INK, fontSize: FONT_SIZE, ...axisLabel },
    axisLine: { lineStyle: { color: FAINT_INK } },
    splitLine: { lineStyle: { color: RULE } },
  } as XAXisComponentOption;
}
