import { formatDuration, SECOND } from '../../present/format.ts';
import { MONTH } from '../numbers/labels.ts';
import { findQuantities } from '../numbers/quantities.ts';
import type { Sentence } from '../parser/sentences.ts';
import type { Attribute } from '../schema.ts';

/** A value that is no number, in words `first` to `last`. */
interface Detail {
  detail: string;
  first: number;
  last: number;
}

/** Reads an attribute's value from a sentence that has one of its synonyms at `name`. */
type Reader = (sentence: Sentence, name: { first: number; last: number }) => Detail | undefined;

const SECONDS = new Map(
  Object.entries({ sec: 1, seg: 1, min: 60, hou: 3600, hr: 3600, hrs: 3600, day: 86400 }),
);
const MONTH_NAMES = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const COMPASS = /^(?:[ns]?[ns][ew]|[ew][ns][ew]|[nsew]|(?:north|south)?(?:east|west)?)$/;
const ZONE = /^(?:utc|gmt|[ecmp][sd]t|aest|aedt|ist|nzt)$/;
/** What has yet to happen has no date or time. */
const AHEAD = /^(?:will|'ll|to|expected|may|could|until|tomorrow|since)$/;

const lowerAt = ({ words }: Sentence, at: number): string => words[at]?.lower ?? '';
const isAhead = (sentence: Sentence, at: number): boolean =>
  [1, 2].some((back) => AHEAD.test(lowerAt(sentence, at - back)));

const readDate: Reader = (sentence, name) => {
  if (isAhead(sentence, name.first)) return undefined;
  for (let at = name.last + 1; at < sentence.words.length; at++) {
    const word = lowerAt(sentence, at);
    if (!MONTH.test(word)) continue;
    const day = [at + 1, at - 1, at - 2].find((near) =>
      /^(?:[12]?\d|3[01])$/.test(lowerAt(sentence, near)),
    );
    if (day === undefined) continue;
    const month = MONTH_NAMES.find((short) => word.startsWith(short.toLowerCase()));
    const detail = `${Number(lowerAt(sentence, day))} ${month}`;
    return { detail, first: Math.min(at, day), last: Math.max(at, day) };
  }
  return undefined;
};

const readTime: Reader = (sentence, name) => {
  if (isAhead(sentence, name.first)) return undefined;
  for (let at = Math.max(0, name.first - 1); at < sentence.words.length; at++) {
    const clock = /^([01]?\d|2[0-3]):([0-5]\d)(?::\d\d)?$/.exec(lowerAt(sentence, at));
    if (!clock) continue;
    const half = /^([ap])\.?m\.?$/.exec(lowerAt(sentence, at + 1))?.[1];
    const hour = half ? (Number(clock[1]) % 12) + (half === 'p' ? 12 : 0) : Number(clock[1]);
    const last = half ? at + 1 : at;
    const zone = [last + 1, at - 1]
      .map((near) => lowerAt(sentence, near))
      .find((word) => ZONE.test(word));
    const detail = `${String(hour).padStart(2, '0')}:${clock[2]} ${zone?.toUpperCase() ?? ''}`;
    return { detail: detail.trim(), first: at, last };
  }
  return undefined;
};

const readDuration: Reader = (sentence, name) => {
  const quantity = findQuantities(sentence.words).find(({ first }) => first > name.last);
  if (!quantity || quantity.first > name.last + 3) return undefined;
  const unit = SECONDS.get(lowerAt(sentence, quantity.last + 1).slice(0, 3));
  if (!unit) return undefined;
  return {
    detail: formatDuration(quantity.value * unit * SECOND),
    first: quantity.first,
    last: quantity.last + 1,
  };
};

const readWarning: Reader = (sentence, name) => {
  const said = sentence.words.map(({ lower }) => lower);
  const before = said.slice(Math.max(0, name.first - 3), name.first).join(' ');
  const after = said.slice(name.last + 1, name.last + 4).join(' ');
  const isOver = /\b(?:cancel|lift|call(?:s|ed) off|withdr|expire|levanta|passed|ended)/.test(
    said.join(' '),
  );
  const isDenied =
    /\b(?:no|not|n't|without|sin|descartan?)\b/.test(before) || /\b(?:not|n't)\b/.test(after);
  return { detail: isOver ? 'lifted' : isDenied ? 'none' : 'issued', ...name };
};

/** The paper's `direction` and `distance`: "19 km S of Ocos". */
const readBearing: Reader = (sentence) => {
  for (const { value, number, last } of findQuantities(sentence.words)) {
    const [unit, point, of] = [1, 2, 3].map((ahead) => lowerAt(sentence, last + ahead));
    if (!/^(?:km|mi|miles)$/.test(unit) || !COMPASS.test(point) || of !== 'of') continue;
    let end = last + 3;
    while (/^\p{Lu}/u.test(sentence.words[end + 1]?.text ?? '')) end++;
    if (end === last + 3) continue;
    const initials = point.replace(/orth|outh|ast|est/g, '').toUpperCase();
    const detail = `${value} ${unit.slice(0, 2)} ${initials} of ${sentence.phrase(last + 4, end)}`;
    return { detail, first: number, last: end };
  }
  return undefined;
};

export const DETAIL_READERS: Partial<Record<Attribute['type'], Reader>> = {
  date: readDate,
  time: readTime,
  duration: readDuration,
  warning: readWarning,
  bearing: readBearing,
};
