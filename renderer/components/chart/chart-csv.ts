import type { Axis, ChartSpec } from '../../../core/present/chart.ts';
import { type Cell, toCsv } from '../../../core/present/csv.ts';
import { isoTime } from '../../../core/present/format.ts';

export function chartCsv({ x, y, series }: ChartSpec): string {
  const heading = (axis: Axis): string =>
    axis.kind === 'time' ? `${axis.title} (UTC)` : axis.title;
  const cell = (axis: Axis, value: Cell): Cell =>
    axis.kind === 'time' && typeof value === 'number' ? isoTime(value) : value;
  const hasBand = series.some(({ low }) => low);
  const rows = series.flatMap((one) =>
    one.x.map((at, point) => [
      one.name,
      cell(x, at),
      cell(y, one.y[point]),
      ...(hasBand ? [one.low?.[point], one.high?.[point]] : []),
    ]),
  );
  return toCsv(['Series', heading(x), heading(y), ...(hasBand ? ['Low', 'High'] : [])], rows);
}
