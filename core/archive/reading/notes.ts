import { countOf } from '../../present/format.ts';

const QUOTED_CHARACTERS = 40;

/** What was assumed or mended, each as a sentence about `posts` ("3 posts") and the first case. */
const WORDING = {
  zoneAssumed: (posts) =>
    `${posts} had a time with no zone, which was taken as UTC. If that is wrong, import the file with its time zone instead.`,
  zoneFromId: (posts, offset) =>
    `${posts} had a local time (the first at UTC${offset}), which the id turned into UTC.`,
  timeFromId: (posts) => `${posts} took the time from the id.`,
  unreadableTime: (posts, first) => `${posts} had a time that could not be read, such as ${first}.`,
  undated: (posts) => `${posts} had no time, and will stay out of timelines.`,
  dateOnly: (posts) => `${posts} had a date but no time of day.`,
  idRecovered: (posts, first) =>
    `${posts} had a rounded id, such as ${first}, which was recovered from the link.`,
  idDamaged: (posts, first) =>
    `${posts} had a rounded id, such as ${first}. No posts were merged on such an id.`,
  mapUnused: (_, format) => `The file was read as ${format}, which needs no choice of columns.`,
  unreadablePosition: (posts, first) =>
    `${posts} had a latitude and longitude that give no place on Earth, such as ${first}.`,
  noText: (posts) => `${posts} had no text.`,
  legacyEncoding: (_, name) =>
    `The file is not UTF-8, and was read as ${name}. If its letters look wrong, import it with its encoding instead.`,
  cut: (posts) => `${posts} had only part of the text.`,
  mended: (posts, first) => `${posts} had quotes that do not pair up, the first ${first}.`,
  undecodable: (posts, first) =>
    `${posts} had a character that is damaged or in another encoding, the first ${first}.`,
} satisfies Record<string, (posts: string, first: string) => string>;

type Kind = keyof typeof WORDING;

/** Counts what the analyst should know about how a file was read. */
export class Notes {
  private readonly seen = new Map<Kind, { count: number; first: string }>();

  add(kind: Kind, first = ''): void {
    const known = this.seen.get(kind);
    if (known) known.count++;
    else this.seen.set(kind, { count: 1, first });
  }

  /** `value` is quoted with its line, where it is the first of its kind. */
  addValue(kind: Kind, value: string, line: number): void {
    this.add(kind, this.seen.has(kind) ? '' : `${quoted(value)} at line ${line}`);
  }

  has(kind: Kind): boolean {
    return this.seen.has(kind);
  }

  sentences(): string[] {
    return [...this.seen].map(([kind, { count, first }]) =>
      WORDING[kind](countOf(count, 'post'), first),
    );
  }
}

export function quoted(value: string): string {
  return JSON.stringify(value.slice(0, QUOTED_CHARACTERS));
}
