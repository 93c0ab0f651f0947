import {
  type Infobox,
  type InfoboxRow,
  isAside,
  leadsOf,
  type StatedValue,
  valueQuery,
} from '../../present/facts/infobox.ts';
import { isoTime } from '../../present/format.ts';

const timeOf = (time: number | null): string | null => (time === null ? null : isoTime(time));

function statedOf(row: InfoboxRow, stated: StatedValue): object {
  const { value, bound, series, authors, posts, pages, sources, verdict, first, last } = stated;
  const times = { time: timeOf(first), last: timeOf(last) };
  return {
    value,
    ...times,
    bound,
    place: series || null,
    authors,
    posts,
    pages,
    sources,
    verdict,
    query: valueQuery(row, stated),
  };
}

function attributeOf(row: InfoboxRow, lead: StatedValue): object {
  const values = row.series.flatMap((series) => (isAside(series.place) ? [] : series.values));
  return {
    ...statedOf(row, lead),
    ...(row.type === 'places' && { value: leadsOf(row).map(({ value }) => value) }),
    unit: row.unit || null,
    mostFrequent: row.commonest.value,
    places: row.series.flatMap(({ place, lead }) =>
      place && !isAside(place) && lead ? statedOf(row, lead) : [],
    ),
    history: values
      .sort((a, b) => (a.first ?? Infinity) - (b.first ?? Infinity) || 0)
      .map((stated) => statedOf(row, stated)),
  };
}

/** An infobox as `afterword extract --json` prints it. */
export function infoboxDocument({ hazard, from, rows }: Infobox): object {
  const entries = rows.flatMap((row) =>
    row.lead ? [[row.attribute, attributeOf(row, row.lead)]] : [],
  );
  return { hazard, from, infobox: Object.fromEntries(entries) as object };
}
