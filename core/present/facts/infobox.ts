import { formatNumber } from '../format.ts';
import { term } from '../query.ts';
import { placeQuery } from './layers.ts';

/** Where a fact was read: in a post, or in a link's title or a saved page. */
export type Origin = 'posts' | 'pages';
export const FILLINGS = ['both', 'posts', 'pages'] as const;
/** What an infobox is filled from. The paper compares the three. */
export type Filling = (typeof FILLINGS)[number];
export type Verdict = 'pinned' | 'rejected';

/** One value of an attribute, with all that was said for it. Times are null where posts are undated. */
export interface StatedValue {
  value: number | string;
  /** The place whose own figure it is, or '' for the event as a whole. */
  series: string;
  /** Such as "at least", where most that state the value say so. */
  bound: string | null;
  /** In the unit that posts used, where that is not the attribute's. */
  written: string | null;
  posts: number;
  pages: number;
  /** The authors and pages that state it. A retweet adds none. */
  authors: number;
  /** As `authors`, but those who use the same words count for less. */
  support: number;
  first: number | null;
  last: number | null;
  sources: string[];
  verdict: Verdict | null;
}

/** How an attribute went, for the event as a whole or for one place. */
export interface FactSeries {
  place: string;
  lead?: StatedValue;
  /** In order of first mention. */
  values: StatedValue[];
  /** Each change in the value that would have led, given only the posts until then. */
  course: { time: number; value: number | string }[];
}

export interface InfoboxRow {
  attribute: string;
  title: string;
  unit: string;
  type: string;
  /** Missing where the analyst has rejected every value. */
  lead?: StatedValue;
  /** The paper's answer: the value in the most posts. */
  commonest: StatedValue;
  /** The event as a whole comes first. */
  series: FactSeries[];
}

export interface Infobox {
  hazard: string;
  from: Filling;
  rows: InfoboxRow[];
}

export const shortPlace = (id: string): string => id.split(', ')[0];

function withUnit(value: number, unit: string): string {
  const shown = formatNumber(value >= 100 ? Math.round(value) : value);
  if (unit === '%') return `${shown}%`;
  return unit === '' || unit === 'people' || unit === 'buildings' ? shown : `${shown} ${unit}`;
}

/** "at least 1,200", "5 to 15", "65 km/h". */
export function formatValue(
  { unit, type }: Pick<InfoboxRow, 'unit' | 'type'>,
  stated: Pick<StatedValue, 'value'> & Partial<StatedValue>,
): string {
  const { value, bound, written } = stated;
  if (typeof value === 'string') return type === 'places' ? shortPlace(value) : value;
  const isScale = type === 'float' && unit === '';
  const plain = isScale ? value.toFixed(1) : withUnit(value, unit);
  // A converted figure is no more exact than the one that was posted.
  const shown = written ? `${written} (${withUnit(Number(value.toPrecision(3)), unit)})` : plain;
  if (bound?.startsWith('to '))
    return `${formatNumber(value)} to ${withUnit(Number(bound.slice(3)), unit)}`;
  return bound === 'feared' ? `${shown} feared` : `${bound ?? ''} ${shown}`.trim();
}

export const OVERALL = 'overall';
/** The series of the depths, times and epicentres of aftershocks. */
export const OTHER_SHOCKS = 'other shocks';
/** The series of figures that seem to be about another kind of event. */
export const OTHER_EVENTS = 'other events';

/** Such a series can be looked at, but says nothing of this event. */
export function isAside(series: string): boolean {
  return series === OTHER_SHOCKS || series === OTHER_EVENTS;
}

/** The query for the posts that state a value. */
export function valueQuery(
  row: Pick<InfoboxRow, 'attribute' | 'type'>,
  { value, series }: Pick<StatedValue, 'value' | 'series'>,
): string {
  if (row.type === 'places') return placeQuery('mention', String(value));
  return term('fact', `${row.attribute}=${value}/${series || OVERALL}`);
}

const SHOWN_AREAS = 5;

/** What a row leads with: one value, or the first few areas that the analyst has not rejected. */
export function leadsOf({ type, lead, series }: InfoboxRow): StatedValue[] {
  if (!lead) return [];
  if (type !== 'places') return [lead];
  const others = series[0].values.filter(
    ({ value, verdict }) => value !== lead.value && verdict !== 'rejected',
  );
  return [lead, ...others].slice(0, SHOWN_AREAS);
}

/** "at least 52", "38 in Haiti", "Leyte, Cebu, Tacloban". */
export function formatLead(row: InfoboxRow): string {
  const placed = (stated: StatedValue): string =>
    formatValue(row, stated) + (stated.series && ` in ${shortPlace(stated.series)}`);
  return leadsOf(row).map(placed).join(', ');
}

/** Figures that differ by less than this share are one figure, rounded or converted. */
const ROUNDING = 0.01;
/** A figure within this share of another bears it out. */
const BEARS_OUT = 0.4;

function differBy(a: StatedValue, b: StatedValue): number {
  return a.value === b.value ? 0 : Math.abs(Number(a.value) / Number(b.value) - 1) || Infinity;
}

/** The value that was repeated most, where that is not the one that leads. */
export function formatCommonest(row: InfoboxRow): string | undefined {
  const { lead, commonest } = row;
  if (!lead || differBy(commonest, lead) < ROUNDING) return undefined;
  return formatValue(row, { ...commonest, bound: null });
}

/** Whether a row rests on a single report that nothing bears out. */
export function isReportedOnce({ lead, series }: InfoboxRow): boolean {
  if (!lead || lead.authors > 1 || lead.verdict === 'pinned') return false;
  const others = series.flatMap(({ place, values }) => (isAside(place) ? [] : values));
  return others.filter((other) => differBy(other, lead) <= BEARS_OUT).length < 2;
}
