import { attributeChart } from '../present/facts/chart.ts';
import {
  formatLead,
  formatValue,
  type Infobox,
  type InfoboxRow,
  shortPlace,
  type StatedValue,
  valueQuery,
} from '../present/facts/infobox.ts';
import { countOf, formatTime } from '../present/format.ts';
import type { Block, Section, Statement } from '../report/section.ts';

const MOST_CHARTS = 2;
const MOST_PLACE_ROWS = 8;
const FROM = {
  both: 'posts, link titles and saved pages',
  posts: 'posts',
  pages: 'link titles and saved pages',
};

type LedRow = InfoboxRow & { lead: StatedValue };

const citeOf = (row: InfoboxRow, stated: StatedValue): Statement['cite'] => ({
  query: valueQuery(row, stated),
});

function findingOf(row: LedRow, zone: string): Statement {
  const { lead, commonest } = row;
  const since =
    lead.first === null ? '' : `, first in this archive on ${formatTime(lead.first, zone)} ${zone}`;
  const chosen = lead.verdict === 'pinned' ? ', and chosen by the analyst' : '';
  const rival =
    commonest.value === lead.value
      ? ''
      : ` The figure repeated most was ${formatValue(row, { value: commonest.value })}.`;
  return {
    text: `${row.title}: ${formatLead(row)}, as given by ${countOf(lead.authors, 'independent author')}${since}${chosen}.${rival}`,
    cite: citeOf(row, lead),
  };
}

function infoboxTable(rows: LedRow[], zone: string): Block {
  return {
    kind: 'table',
    title: 'The event in figures, as posts gave them',
    columns: ['What', 'Best supported', 'Authors', `First given (${zone})`, 'Repeated most'],
    rows: rows.map((row) => ({
      cells: [
        row.title,
        formatLead(row) + (row.lead.verdict === 'pinned' ? ' (pinned)' : ''),
        row.lead.authors,
        row.lead.first === null ? 'undated' : formatTime(row.lead.first, zone),
        formatValue(row, { value: row.commonest.value }),
      ],
      cite: citeOf(row, row.lead),
    })),
  };
}

function placeTable(rows: LedRow[]): Block[] {
  const placed = rows
    .flatMap((row) =>
      row.series.flatMap(({ place, lead }) =>
        place && lead && lead.authors > 1 ? { row, lead } : [],
      ),
    )
    .slice(0, MOST_PLACE_ROWS)
    .map(({ row, lead }) => ({
      cells: [row.title, shortPlace(lead.series), formatValue(row, lead), lead.authors],
      cite: citeOf(row, lead),
    }));
  const columns = ['What', 'Where', 'Best supported', 'Authors'];
  return placed.length > 0
    ? [{ kind: 'table', title: 'Figures for single places', columns, rows: placed }]
    : [];
}

/** The infobox for the report. A figure of a single author is in the table, but is no finding. */
export function infoboxSection({ rows: all, from }: Infobox, zone: string): Section | undefined {
  const rows = all.filter((row): row is LedRow => row.lead !== undefined);
  const figures = rows.filter(({ lead }) => typeof lead.value === 'number');
  if (figures.length === 0) return undefined;
  const stated = ({ series }: InfoboxRow): number =>
    series.flatMap(({ values }) => values).reduce((sum, { authors }) => sum + authors, 0);
  const main = figures.filter((row) => stated(row) > 1).sort((a, b) => stated(b) - stated(a));
  const charts = main
    .filter((row) =>
      row.series.some(({ place, course }) => place === row.lead.series && course.length > 1),
    )
    .slice(0, MOST_CHARTS)
    .flatMap((row): Block[] => {
      const chart = attributeChart(row, row.lead.series);
      return chart ? [{ kind: 'chart', chart, cite: { query: `fact:${row.attribute}` } }] : [];
    });
  const rejected = all.flatMap((row) =>
    row.series.flatMap(({ values }) =>
      values
        .filter(({ verdict }) => verdict === 'rejected')
        .map((value) => `${row.title} ${formatValue(row, value)}`),
    ),
  );
  return {
    id: 'infobox',
    title: 'Figures and how they changed',
    findings: main.slice(0, 3).map((row) => findingOf(row, zone)),
    blocks: [infoboxTable(rows, zone), ...placeTable(figures), ...charts],
    methods: [
      `Figures were read from ${FROM[from]} and matched to an event schema, after Panem, Gupta and Varma (2014). A toll is the highest figure that independent authors gave and later posts did not give up; retweets add no support.`,
      ...(rejected.length > 0
        ? [`The analyst rejected: ${[...new Set(rejected)].join('; ')}.`]
        : []),
    ],
    limits: [
      'These are the figures that posts gave while the archive ran. They are not official, and final counts often came later.',
    ],
  };
}
