import { addOfficialEntries, listOfficialEntries } from '../../bursts/official/entries.ts';
import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { excerpt } from '../../present/questions/messages.ts';
import type { OfficialKind } from '../../present/replay/official.ts';
import { ALL_CLEAR, says, WARNING } from '../cues.ts';
import { type Message, messagesAmong } from '../spread/messages.ts';
import { writtenBy } from './attention.ts';

export interface OfficialMessage extends Message {
  /** What it reads like, as an entry for the official timeline. */
  kind: Extract<OfficialKind, 'warning' | 'all-clear' | 'other'>;
  onTimeline: boolean;
}

const MOST_MESSAGES = 2000;
const LONGEST_LABEL = 140;

/** An account's messages, most retweeted first. */
export async function officialMessages(reader: Reader, name: string): Promise<OfficialMessage[]> {
  const messages = await messagesAmong(reader, writtenBy(name), MOST_MESSAGES);
  // A source may embed the original of a retweet, and with it the true time.
  const readings = await reader.all<{
    seq: number;
    kind: OfficialMessage['kind'];
    written: number | null;
  }>(sql`
    SELECT seq,
      CASE WHEN ${says(ALL_CLEAR)} THEN 'all-clear' WHEN ${says(WARNING)} THEN 'warning' ELSE 'other' END AS kind,
      NULL AS written
    FROM posts WHERE seq IN (SELECT unnest(${messages.map(({ spellings }) => spellings[0])}))`);
  const readingOf = new Map(readings.map((reading) => [reading.seq, reading]));
  const entered = new Set((await listOfficialEntries(reader)).map(({ post }) => post));
  return messages.map((message) => {
    const { kind = 'other', written = null } = readingOf.get(message.spellings[0]) ?? {};
    const isEarlier = written !== null && written <= (message.first ?? Infinity);
    return {
      ...message,
      ...(isEarlier && { first: written, noLaterThan: false }),
      kind,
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
