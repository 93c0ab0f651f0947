import type { ChartSpec, Series } from '../chart.ts';
import { countOf } from '../format.ts';
import {
  type FactSeries,
  formatValue,
  type InfoboxRow,
  isAside,
  shortPlace,
  type StatedValue,
  valueQuery,
} from './infobox.ts';

/** One wild figure would flatten all the others on a plain axis. */
const WIDEST_PLAIN_RANGE = 4;
const HIGHEST_ALWAYS_PLAIN = 20;
const MOST_PLACES = 4;

function pointsOf(
  row: InfoboxRow,
  values: StatedValue[],
): Pick<Series, 'mark' | 'x' | 'y' | 'notes' | 'posts'> {
  return {
    mark: 'point',
    x: values.map(({ first }) => first as number),
    y: values.map(({ value }) => value),
    notes: values.map(
      (stated) =>
        `${formatValue(row, stated)}: ${countOf(stated.authors, 'report')}, ${countOf(stated.posts, 'post')}`,
    ),
    posts: values.map((stated) => ({ query: valueQuery(row, stated) })),
  };
}

function courseOf(row: InfoboxRow, { place, course, values }: FactSeries): Omit<Series, 'name'> {
  const end = Math.max(...values.map(({ last }) => last ?? -Infinity));
  const steps = [...course, { ...course[course.length - 1], time: end }];
  return {
    mark: 'step',
    x: steps.map(({ time }) => time),
    y: steps.map(({ value }) => value),
    posts: steps.map(({ value }) => ({ query: valueQuery(row, { value, series: place }) })),
  };
}

function axisTitle({ title, unit, type }: InfoboxRow): string {
  if (unit === '') return title;
  return type === 'integer' ? unit[0].toUpperCase() + unit.slice(1) : `${title} (${unit})`;
}

/** An attribute over time: the figure that led, each rival at its first mention, and other places. */
export function attributeChart(row: InfoboxRow, place: string): ChartSpec | undefined {
  const shown = row.series.find((series) => series.place === place);
  if (!shown || shown.course.length === 0 || typeof row.commonest.value !== 'number')
    return undefined;
  const dated = shown.values.filter(
    ({ first, verdict }) => first !== null && verdict !== 'rejected',
  );
  const others = row.series.filter(
    (series) =>
      series !== shown &&
      !isAside(series.place) &&
      series.course.length > 1 &&
      (series.lead?.authors ?? 0) > 2,
  );
  const series: Series[] = [
    { name: 'Best supported', colour: 'teal' as const, ...courseOf(row, shown) },
    {
      name: 'Reported by several',
      colour: 'orange' as const,
      ...pointsOf(
        row,
        dated.filter(({ authors }) => authors > 1),
      ),
    },
    {
      name: 'Reported once',
      colour: 'grey' as const,
      ...pointsOf(
        row,
        dated.filter(({ authors }) => authors <= 1),
      ),
    },
    ...others.slice(0, MOST_PLACES).map((other, index) => ({
      name: shortPlace(other.place) || 'Whole event',
      colour: (['indigo', 'pink', 'green', 'brown'] as const)[index],
      ...courseOf(row, other),
    })),
  ].filter(({ x }) => x.length > 0);
  const highest = Math.max(...series.flatMap(({ y }) => y as number[]));
  const usual = Number(shown.lead?.value ?? highest);
  const log =
    highest > Math.max(HIGHEST_ALWAYS_PLAIN, WIDEST_PLAIN_RANGE * usual) &&
    series.every(({ y }) => !y.includes(0));
  return {
    title: `${row.title}${place && ` in ${shortPlace(place)}`}, as reported over time`,
    x: { title: 'Posted', kind: 'time' },
    y: { title: axisTitle(row), log },
    series,
  };
}
