import { attributeChart } from '../present/facts/chart.ts';
import {
  formatCommonest,
  formatLead,
  formatValue,
  type Infobox,
  type InfoboxRow,
  isAside,
  isReportedOnce,
  shortPlace,
  type StatedValue,
  valueQuery,
} from '../present/facts/infobox.ts';
import { countOf, formatTime, listOf } from '../present/format.ts';
import type { Block, Section, Statement } from '../report/section.ts';

const MOST_CHARTS = 2;
const MOST_PLACE_ROWS = 6;
const MOST_IN_SUMMARY = 4;
/** What the report says first, in this order, and how it says it. */
const TOLLS: Record<string, string> = {
  deaths: 'dead',
  injured: 'injured',
  missing: 'missing',
  homes_destroyed: 'homes or buildings destroyed',
  evacuated: 'evacuated',
};
const SIZES: Record<string, string> = {
  magnitude: 'the magnitude at',
  storm_category: 'the storm at category',
  area_burned_ha: 'the area burned at',
};
/** A single report of a smaller toll than this, other than of deaths, is one household's. */
const LEAST_LONE_TOLL = 5;
/** A toll leaves earlier figures behind. One with over this many times its reports is still named. */
const TOLL_OUTNUMBERED = 10;
const FROM = {
  both: 'posts, link titles and saved pages',
  posts: 'posts',
  pages: 'link titles and saved pages',
};
/** Of the reader of figures, on the held-out events of `npm run eval -- facts`. */
export const FIGURES_F1 = 0.947;

type LedRow = InfoboxRow & { lead: StatedValue };

const citeOf = (row: InfoboxRow, stated: StatedValue): { query: string } => ({
  query: valueQuery(row, stated),
});
const isSound = ({ lead }: LedRow): boolean => lead.authors > 1 || lead.verdict === 'pinned';
const isTrifle = (row: LedRow): boolean =>
  !isSound(row) &&
  row.type === 'integer' &&
  row.attribute !== 'deaths' &&
  Number(row.lead.value) < LEAST_LONE_TOLL;
const rankOf = ({ attribute }: InfoboxRow): number =>
  [...Object.keys(TOLLS), attribute].indexOf(attribute);

/** Says so where a figure rests on one report, or where another figure had more reports. */
function doubtsOf(row: LedRow): string {
  const { lead, commonest, attribute } = row;
  if (lead.verdict === 'pinned') return '';
  const rival = formatCommonest(row);
  const allowance = attribute in TOLLS && isSound(row) ? TOLL_OUTNUMBERED : 1;
  const isContested = commonest.authors > allowance * lead.authors;
  const doubts = [
    ...(isSound(row) ? [] : ['one report']),
    ...(rival && isContested ? [`more said ${rival}`] : []),
  ];
  return doubts.length > 0 ? ` (${doubts.join('; ')})` : '';
}

/** The tolls in one sentence, and the event's size on its scale, if it has one, in another. */
function summaryOf(rows: LedRow[]): Statement[] {
  // A reader looks for the tolls first, so they are given even on one report, which is then said.
  const tolls = rows
    .filter((row) => row.attribute in TOLLS && !isReportedOnce(row))
    .slice(0, MOST_IN_SUMMARY);
  const sizes = rows.filter((row) => row.attribute in SIZES && isSound(row)).slice(0, 1);
  if (tolls.length + sizes.length === 0) return [];
  const parts = tolls.map((row) => {
    const where = row.lead.series && ` in ${shortPlace(row.lead.series)}`;
    return `${formatValue(row, row.lead)} ${TOLLS[row.attribute]}${where}${doubtsOf(row)}`;
  });
  const sentences = [
    ...(parts.length > 0 ? [`By the end of this archive, posts reported ${listOf(parts)}.`] : []),
    ...sizes.map(
      (row) => `Posts put ${SIZES[row.attribute]} ${formatValue(row, row.lead)}${doubtsOf(row)}.`,
    ),
  ];
  const query = [...tolls, ...sizes].map((row) => valueQuery(row, row.lead)).join(' OR ');
  return [{ text: sentences.join(' '), cite: { query } }];
}

function changeOf(row: LedRow, zone: string): Statement[] {
  const { lead, attribute } = row;
  const [opening] = row.series.find(({ place }) => place === lead.series)?.course ?? [];
  if (!(attribute in TOLLS) || !isSound(row) || lead.first === null || !opening) return [];
  if (opening.value === lead.value || opening.time >= lead.first) return [];
  const [from, to] = [opening, lead].map(({ value }) => formatValue(row, { value }));
  const [began, reached] = [opening.time, lead.first].map((time) => formatTime(time, zone));
  const text = `The reported number of ${TOLLS[attribute]} went from ${from} (${began}) to ${to} (${reached} ${zone}).`;
  return [{ text, cite: { query: `fact:${attribute}` } }];
}

function infoboxTable(rows: LedRow[], zone: string): Block {
  return {
    kind: 'table',
    title: 'The event in figures, as posts gave them',
    columns: [
      'What',
      'Best supported',
      'Separate reports',
      `First given (${zone})`,
      'Most repeated',
    ],
    rows: rows.map((row) => ({
      cells: [
        row.title,
        formatLead(row) + (row.lead.verdict === 'pinned' ? ' (chosen by the analyst)' : ''),
        row.lead.authors,
        row.lead.first === null ? 'undated' : formatTime(row.lead.first, zone),
        formatCommonest(row) ?? '–',
      ],
      cite: citeOf(row, row.lead),
    })),
  };
}

function placeTable(rows: LedRow[]): Block[] {
  const placed = rows
    .filter(({ attribute }) => attribute in TOLLS)
    .flatMap((row) =>
      row.series.flatMap(({ place, lead }) =>
        place && !isAside(place) && lead && lead.authors > 1 && lead.value !== row.lead.value
          ? { row, lead }
          : [],
      ),
    )
    .slice(0, MOST_PLACE_ROWS)
    .map(({ row, lead }) => ({
      cells: [row.title, shortPlace(lead.series), formatValue(row, lead), lead.authors],
      cite: citeOf(row, lead),
    }));
  const columns = ['What', 'Where', 'Best supported', 'Separate reports'];
  return placed.length > 0
    ? [{ kind: 'table', title: 'Figures given for single places', columns, rows: placed }]
    : [];
}

function chartOf(row: LedRow): Block[] {
  const series = row.series.filter(
    ({ place, course }) => place === row.lead.series && course.length > 2,
  );
  const chart = attributeChart({ ...row, series }, row.lead.series);
  return chart ? [{ kind: 'chart', chart, cite: { query: `fact:${row.attribute}` } }] : [];
}

function rejectedIn(row: InfoboxRow): string[] {
  const rejected = row.series.flatMap(({ values }) =>
    values.filter(({ verdict }) => verdict === 'rejected'),
  );
  return rejected.map(({ value }) => `${row.title.toLowerCase()} ${formatValue(row, { value })}`);
}

/** The infobox for the report. A figure that nothing bears out is in the table, but is no finding. */
export function infoboxSection({ rows: all, from }: Infobox, zone: string): Section | undefined {
  const led = all.filter((row): row is LedRow => row.lead !== undefined);
  const figures = led
    .filter((row) => typeof row.lead.value === 'number' && !isTrifle(row))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (figures.length === 0) return undefined;
  const details = led.filter((row) => /warning|bearing/.test(row.type) && isSound(row));
  const rejected = [...new Set(all.flatMap(rejectedIn))];
  return {
    id: 'infobox',
    title: 'Figures and how they changed',
    findings: [...summaryOf(figures), ...figures.flatMap((row) => changeOf(row, zone)).slice(0, 1)],
    blocks: [
      infoboxTable([...figures, ...details], zone),
      ...figures
        .filter(({ attribute }) => attribute in TOLLS)
        .flatMap(chartOf)
        .slice(0, MOST_CHARTS),
      ...placeTable(figures),
    ],
    methods: [
      `Figures were read from ${FROM[from]} and matched to an event schema, after Panem, Gupta and Varma (2014). A toll is the highest figure that separate reports gave and later posts did not give up. A report is one account’s own statement, or one wording where authors are unknown; retweets add none. On posts of events that it was not written for, the reader scored F1 ${FIGURES_F1}.`,
      ...(rejected.length > 0
        ? [`The analyst rejected ${countOf(rejected.length, 'value')}: ${rejected.join('; ')}.`]
        : []),
    ],
    limits: [
      'These are the figures that posts gave while the archive ran. They are not official, and final counts often came later. Where an archive holds several events of one kind, their figures are mixed.',
    ],
  };
}
