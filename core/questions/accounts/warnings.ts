import { timeInId } from '../../archive/ids.ts';
import { addOfficialEntries, listOfficialEntries } from '../../bursts/official/entries.ts';
import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { MINUTE } from '../../present/format.ts';
import { type Message, excerpt } from '../../present/questions/messages.ts';
import type { OfficialKind } from '../../present/replay/official.ts';
import { ALL_CLEAR, says, WARNING } from '../cues.ts';
import { messagesAmong } from '../spread/messages.ts';
import { writtenBy } from './attention.ts';

export interface OfficialMessage extends Message {
  /** What it reads like, as an entry for the official timeline. */
  kind: Extract<OfficialKind, 'warning' | 'all-clear' | 'other'>;
  onTimeline: boolean;
}

const MOST_MESSAGES = 2000;
const LONGEST_LABEL = 140;

interface Reading {
  seq: number;
  id: string;
  time: number | null;
  kind: OfficialMessage['kind'];
  retweetOf: string | null;
  /** The time of the retweeted post, where the source embeds it. */
  embedded: number | null;
}

function readingsOf(reader: Reader, seqs: number[]): Promise<Reading[]> {
  return reader.all<Reading>(sql`
    SELECT seq, id, time, retweet_of AS retweetOf,
      CASE WHEN ${says(ALL_CLEAR)} THEN 'all-clear' WHEN ${says(WARNING)} THEN 'warning'
        ELSE 'other' END AS kind,
      (SELECT min(time) FROM context_posts WHERE context_posts.id = retweet_of) AS embedded
    FROM posts WHERE seq IN (SELECT unnest(${seqs})::UINTEGER)`);
}

/** When a retweeted post was written. Its id tells, if the retweet's own shows them to be Twitter's. */
function timeOfOriginal({ id, time, retweetOf, embedded }: Reading): number | undefined {
  const idsHoldTimes = Math.abs((timeInId(id) ?? NaN) - (time ?? NaN)) < MINUTE;
  return embedded ?? (idsHoldTimes ? timeInId(retweetOf ?? undefined) : undefined);
}

/** An account's messages, most repeated first. */
export async function officialMessages(reader: Reader, name: string): Promise<OfficialMessage[]> {
  const messages = await messagesAmong(reader, writtenBy(name), MOST_MESSAGES);
  const readings = await readingsOf(
    reader,
    messages.map(({ spellings }) => spellings[0]),
  );
  const readingOf = new Map(readings.map((reading) => [reading.seq, reading]));
  const entered = new Set((await listOfficialEntries(reader)).map(({ post }) => post));
  return messages.map((message) => {
    const reading = readingOf.get(message.spellings[0]);
    const written = reading && timeOfOriginal(reading);
    const isEarlier = written !== undefined && written <= (message.first ?? Infinity);
    return {
      ...message,
      ...(isEarlier && { first: written, noLaterThan: false }),
      kind: reading?.kind ?? 'other',
      onTimeline: message.spellings.some((seq) => entered.has(seq)),
    };
  });
}

/**
 * Puts an account's messages on the official timeline: those whose posts are given, or else all
 * its warnings and all-clears. Returns how many entries are new.
 */
export async function enterWarnings(
  theCase: Case,
  name: string,
  posts?: number[],
): Promise<number> {
  const chosen = (await officialMessages(theCase, name)).filter(({ spellings, kind }) =>
    posts ? spellings.some((seq) => posts.includes(seq)) : kind !== 'other',
  );
  if (posts && chosen.length === 0) throw new Refusal(`@${name} wrote no such post.`);
  const entries = chosen.flatMap(({ first, noLaterThan, kind, text, spellings, onTimeline }) => {
    if (first === null || onTimeline) return [];
    const label = `@${name}: “${excerpt(text, LONGEST_LABEL)}”`;
    return [{ time: first, kind, label, noLaterThan, post: spellings[0] }];
  });
  return addOfficialEntries(theCase, entries);
}
