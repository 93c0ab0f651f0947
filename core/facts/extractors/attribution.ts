import type { Mention } from '../../places/place.ts';

const OFFICES = `official officials authorities police sheriff mayor governor president minister
  ministry government govt coroner military army hospital agency`.split(/\s+/);
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
const OFFICE = String.raw`(?:${[...OFFICES, ...OFFICES.map(capitalised)].join('|')})\b`;
const NAME = String.raw`(?:@\w+|\p{Lu}[\p{L}.]+(?: \p{Lu}[\p{L}.]+){0,2})`;
const WHO = String.raw`(?<who>(?:${NAME} )?${OFFICE}|${NAME})`;
const SAYS = '(?:says?|said|reports|confirms?|estimates|announces)';
/** Initials such as USGS and NDRRMC have at most one vowel, which few shouted words do. */
const INITIALS =
  '(?!NEWS|WATCH|NOW|WOW|OMG|NEW|JUST|FYI|PLS|SAD)(?=[A-Z]{2,6}:)[^AEIOU:]*[AEIOU]?[^AEIOU:]*';

/** The ways to cite a source, the surest first. */
const CITATIONS = [
  String.raw`\b(?:[Aa]ccording to|[Pp]er|[Ss]egún) (?:the )?${WHO}`,
  String.raw`${WHO} ${SAYS}\b`,
  String.raw`\b${SAYS} ${WHO}`,
  String.raw`(?:^|: )(?<who>${OFFICE}|${INITIALS}):`,
  String.raw`(?:[-–—:]|\bvia) (?<who>@\w+|${OFFICE})`,
].map((pattern) => new RegExp(pattern, 'u'));

/** Whom a text cites for what it says. The account that it retweets is its author, not its source. */
export function citedSource(text: string): string | null {
  const own = text.replace(/\bRT @\w+:? ?/g, '');
  for (const citation of CITATIONS) {
    const who = citation.exec(own)?.groups?.who;
    if (who) return who;
  }
  return null;
}

interface Stretch {
  start: number;
  stop: number;
}

/**
 * The place that a figure is about: one that follows it after "in", before any other figure, or
 * else the nearest one before it in its sentence, or else the nearest after.
 */
export function placeOfFigure(
  text: string,
  mentions: Mention[],
  figure: Stretch,
  sentence: Stretch,
): string | null {
  const within = mentions.filter(
    ({ start, stop, inHashtag }) => !inHashtag && start >= sentence.start && stop <= sentence.stop,
  );
  const next = within.find(({ start }) => start >= figure.stop);
  const isLocated =
    next &&
    /^[^\d,]*\b(?:in|across|on|off|near|en) (?:[\w.]+ )?#?$/i.test(
      text.slice(figure.stop, next.start),
    );
  const chosen = isLocated ? next : (within.findLast(({ stop }) => stop <= figure.start) ?? next);
  return chosen ? text.slice(chosen.start, chosen.stop) : null;
}
