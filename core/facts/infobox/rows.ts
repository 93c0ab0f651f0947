import {
  type FactSeries,
  type InfoboxRow,
  isAside,
  type StatedValue,
} from '../../present/facts/infobox.ts';
import type { Attribute } from '../schema.ts';
import { type Claim, leadingValue, UNDATED, WELL_SUPPORTED } from './leading-value.ts';

const MOST_STEPS = 60;
const MOST_SERIES = 8;

type Weighed = Omit<FactSeries, 'course'> & { heyday: number; claims: Claim[] };

/** What is said of one attribute. */
export interface Said {
  attribute: Attribute;
  values: StatedValue[];
  claims: (Claim & { series: string })[];
}

const supportOf = ({ values }: Weighed): number =>
  values.reduce((sum, { support }) => sum + support, 0);

/** Replays the choice at even steps through the dated claims. */
function courseOf(claims: Claim[], { trend }: Attribute): FactSeries['course'] {
  const dated = claims.filter(({ time }) => time < UNDATED);
  const steps = Math.min(dated.length, MOST_STEPS);
  const course: FactSeries['course'] = [];
  for (let step = 1; step <= steps; step++) {
    const known = dated.slice(0, Math.ceil((step * dated.length) / steps));
    const value = leadingValue(known, trend)?.value;
    if (value === undefined || value === course.at(-1)?.value) continue;
    course.push({ time: known[known.length - 1].time, value });
  }
  return course;
}

function seriesOf(
  place: string,
  values: StatedValue[],
  claims: Claim[],
  attribute: Attribute,
): Weighed {
  const listed = new Set(values.map(({ value }) => value));
  const counted = claims.filter(({ value }) => listed.has(value));
  const leading = leadingValue(counted, attribute.trend);
  const lead =
    values.find(({ verdict }) => verdict === 'pinned') ??
    values.find(({ value }) => value === leading?.value);
  return {
    place,
    values,
    lead,
    claims: counted,
    heyday: leading?.heyday ?? 0,
  };
}

/** A part cannot exceed the whole, so a place's figure leads where it is higher, sound and as recent. */
function overallLead(all: Weighed[], { trend }: Attribute): StatedValue | undefined {
  const [first, ...places] = all.filter(({ lead, place }) => lead && !isAside(place));
  const pinned = all.find(({ lead }) => lead?.verdict === 'pinned');
  if (pinned || !first) return pinned?.lead;
  const isRival = ({ lead, heyday }: Weighed): boolean =>
    (lead as StatedValue).support >= WELL_SUPPORTED &&
    (heyday >= first.heyday || (trend === 'rising' && first.place !== ''));
  const leads = [first, ...places.filter(isRival)].map(({ lead }) => lead as StatedValue);
  return leads.sort((a, b) => Number(b.value) - Number(a.value))[0];
}

export function rowOf({ attribute, values, claims }: Said): InfoboxRow {
  const inSeries = <Item extends { series: string }>(items: Item[], place: string): Item[] =>
    items.filter(({ series }) => series === place);
  const all = [...new Set(values.map(({ series }) => series))]
    .map((place) => seriesOf(place, inSeries(values, place), inSeries(claims, place), attribute))
    .sort((a, b) => Number(b.place === '') - Number(a.place === '') || supportOf(b) - supportOf(a));
  const lead =
    attribute.type === 'places'
      ? (all[0].lead ?? values.find(({ verdict }) => !verdict))
      : overallLead(all, attribute);
  const series = all
    .filter(({ place }, index) => index < MOST_SERIES || place === lead?.series)
    .map(({ place, lead, values, claims }) => ({
      place,
      lead,
      values,
      course: courseOf(claims, attribute),
    }));
  const timesStated = ({ value }: StatedValue): number =>
    values.reduce((sum, other) => sum + (other.value === value ? other.posts + other.pages : 0), 0);
  const [commonest] = values
    .filter(({ series }) => !isAside(series))
    .map((stated) => ({ stated, times: timesStated(stated) }))
    .sort((a, b) => b.times - a.times || b.stated.posts - a.stated.posts);
  const { name, title, unit, type } = attribute;
  return { attribute: name, title, unit, type, lead, commonest: commonest.stated, series };
}
