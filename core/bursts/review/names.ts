import { greatest, rollups } from 'd3-array';
import { type Reader, sql } from '../../case/sql.ts';
import { eventName } from '../../present/replay/wording.ts';
import type { Run } from '../runs/store.ts';
import { eventPostsSql } from './event-posts.ts';
import type { AlertEvent } from './events.ts';

/** Enough of an event's posts to see how its words are written. */
const POSTS_READ = 200;
const WORD = /[#@]?[\p{L}\p{N}]+/gu;
/** A word that opens a post or a sentence has a capital whatever it is. */
const OPENING = /(?:^|[.!?:]\s+)\p{Lu}\p{Ll}+/gu;
/** Headlines give capitals to all words, so a name must have them in this share of its uses. */
const CAPITALISED_SHARE = 0.6;

/** Terms are kept in small letters. This gives back the capitals that the texts mostly use. */
export function asWritten(name: string, texts: string[]): string {
  const words = texts.flatMap((text) => text.replace(OPENING, ' ').match(WORD) ?? []);
  return name.replace(WORD, (word) => {
    const uses = words.filter((written) => written.toLowerCase() === word);
    const capitalised = uses.filter((written) => written !== word);
    if (capitalised.length < CAPITALISED_SHARE * uses.length) return word;
    const spellings = rollups(capitalised, ({ length }) => length, String);
    return greatest(spellings, ([, count]) => count)?.[0] ?? word;
  });
}

/** Each event's name, in the order of `events`. Keywords stay as the profile has them. */
export async function nameEvents(
  reader: Reader,
  run: Run,
  events: AlertEvent[],
): Promise<string[]> {
  if (run.profile.watch !== 'everything') return events.map(eventName);
  const rows = await reader.all<{ event: number; text: string }>(sql`
    SELECT event, text FROM posts JOIN (
      SELECT event, unnest(min_by(seq, hash(seq), ${POSTS_READ})) AS seq
      FROM (${eventPostsSql(run, events)}) GROUP BY event
    ) USING (seq) ORDER BY seq`);
  return events.map((event) => {
    const texts = rows.filter((row) => row.event === event.id).map(({ text }) => text);
    return asWritten(eventName(event), texts);
  });
}
