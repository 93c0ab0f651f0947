import { DAY, HOUR, MINUTE, SECOND } from '../../present/format.ts';
import { type DateOrder, dayStart, readDate } from './dates.ts';
import { offsetNamed } from './zones.ts';

/** A time as a file gives it. */
export interface WrittenTime {
  /** What the clock showed, in milliseconds as if it were UTC. */
  wall: number;
  /** How far ahead of UTC that clock was, if the file says. */
  offset?: number;
  /** The smallest unit given: DAY, MINUTE or SECOND. */
  unit: number;
}

const ISO = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
const TWITTER = /^\w{3} (\w{3}) (\d\d) (\d\d):(\d\d):(\d\d) \+0000 (\d{4})$/;
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T _]?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d{4})?)?$/;
const NUMBER = /^\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i;
const CLOCK = new RegExp(
  String.raw`(?:T|(?<![\d:+]))(\d\d?)(?:[:h](\d\d)(?::(\d\d)([.,]\d+)?)?|(?= ?[ap]\.?m\b))` +
    String.raw`(?: ?([ap])\.? ?m\b\.?)?` +
    String.raw`(?: ?\(?((?:UTC|GMT)? ?[+-]\d\d?:?(?:\d\d)?(?![\d/.-])|[a-z]{1,4}\b(?![ ./-]+\d\d?\b))\)?)?`,
  'i',
);
/** Spreadsheets count days from 30 December 1899. These are 1982 and 2091. */
const SERIAL_DAYS = { epoch: Date.UTC(1899, 11, 30), least: 30_000, most: 70_000 };
/** Unix seconds from 1990 to 2100. The same span in smaller units does not overlap with it. */
const UNIX_SECONDS = { least: 6.3e8, most: 4.1e9 };
const UNITS_PER_SECOND = [1, 1e3, 1e6, 1e9];

function sinceMidnight(hour: number, minute: number, second: number): number {
  const isValid = hour <= 24 && minute < 60 && second < 61;
  return isValid ? hour * HOUR + minute * MINUTE + Math.floor(second * SECOND + 1e-6) : NaN;
}

/** The commonest spelling is read by position, for speed. */
function readIso(text: string): WrittenTime {
  const pair = (at: number): number => 10 * text.charCodeAt(at) + text.charCodeAt(at + 1) - 11 * 48;
  const day = dayStart(100 * pair(0) + pair(2), pair(5), pair(8));
  const wall = day + sinceMidnight(pair(11), pair(14), pair(17));
  if (text.length === 20) return { wall, offset: 0, unit: SECOND };
  const [, fraction = 0, zone] = ISO.exec(text) as string[];
  return {
    wall: wall + sinceMidnight(0, 0, Number(fraction)),
    offset: zone ? offsetNamed(zone) : undefined,
    unit: SECOND,
  };
}

function readTwitter([, month, day, hour, minute, second, year]: string[]): WrittenTime {
  const start = dayStart(Number(year), MONTHS.indexOf(month) / 3 + 1, Number(day));
  const wall = start + sinceMidnight(Number(hour), Number(minute), Number(second));
  return { wall, offset: 0, unit: SECOND };
}

function readNumber(text: string): WrittenTime | undefined {
  const value = Number(text.replace(',', '.'));
  if (value >= SERIAL_DAYS.least && value <= SERIAL_DAYS.most) {
    const wall = SERIAL_DAYS.epoch + Math.round((value * DAY) / SECOND) * SECOND;
    return { wall, unit: Number.isInteger(value) ? DAY : SECOND };
  }
  // 1.36625E+09 has lost hours.
  if (/^[\d.,]{1,10}e/i.test(text)) return undefined;
  const perSecond = UNITS_PER_SECOND.find(
    (units) => value / units >= UNIX_SECONDS.least && value / units <= UNIX_SECONDS.most,
  );
  if (!perSecond) return undefined;
  return { wall: Math.round(value * (SECOND / perSecond)), offset: 0, unit: SECOND };
}

function readAnySpelling(text: string, order: DateOrder): WrittenTime | undefined {
  const clock = CLOCK.exec(text);
  if (!clock) return { wall: readDate(text, order), unit: DAY };
  const [whole, hour, minute = '0', second, fraction = '', half, zone] = clock;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const seconds = Number((second ?? '0') + fraction.replace(',', '.'));
  // JavaScript adds the zone's name in brackets after its offset.
  const date = text.replace(whole, ' ').replace(/\(.*\)$|\[.*\]$|\bUTC$/, '');
  return {
    wall: readDate(date, order) + sinceMidnight(hours, Number(minute), seconds),
    offset: zone ? offsetNamed(zone.trim()) : undefined,
    unit: second === undefined ? MINUTE : SECOND,
  };
}

function read(text: string, order: DateOrder): WrittenTime | undefined {
  if (ISO.test(text)) return readIso(text);
  const twitter = TWITTER.exec(text);
  if (twitter) return readTwitter(twitter);
  const compact = COMPACT.exec(text);
  if (compact) {
    const [, year, month, day, hour, minute, second, zone = ''] = compact;
    const clock = hour ? ` ${hour}:${minute}${second ? `:${second}` : ''}${zone}` : '';
    return readAnySpelling(`${year}-${month}-${day}${clock}`, order);
  }
  if (NUMBER.test(text)) return readNumber(text);
  const plain = text.normalize('NFKC').replaceAll('−', '-').replace(/\s+/g, ' ');
  return readAnySpelling(plain.replace(/^['"]|['"]$/g, ''), order);
}

const LONGEST_TIME = 100;

/** Reads a date or time in any usual spelling. Undefined if it is none, or does not exist. */
export function readWrittenTime(text: string, order: DateOrder = 'dmy'): WrittenTime | undefined {
  const written = text.length > LONGEST_TIME ? undefined : read(text.trim(), order);
  return written && Number.isFinite(written.wall) ? written : undefined;
}
