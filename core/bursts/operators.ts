import { empty, type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { POSITIVE_FROM } from '../present/replay/alert.ts';
import type { Operators } from '../search/operator.ts';
import { patternSql } from '../search/query/pattern-sql.ts';
import { stemOf } from '../text/stems.ts';
import { tokenSpans } from '../text/tokeniser.ts';
import { eventPostsSql } from './review/event-posts.ts';
import { eventsOf } from './review/events.ts';
import { loadRun } from './runs/store.ts';

function partSql(part: string | undefined): Sql {
  if (part === undefined) return empty;
  if (part === 'positive') return sql`AND confidence >= ${POSITIVE_FROM}`;
  if (part === 'negative') return sql`AND confidence < ${POSITIVE_FROM}`;
  return sql`AND topic = ${Number(part)}`;
}

async function watched(value: string, reader: Reader): Promise<Sql> {
  const [, id, part] = /^(\d+)(?:\.(\d+|positive|negative))?$/.exec(value) ?? [];
  if (!id) throw new Refusal('give the number of a replay, as in replay:3 or replay:3.positive.');
  const run = await loadRun(reader, Number(id));
  return sql`seq IN (SELECT seq FROM replay_posts WHERE run = ${run.id} ${partSql(part)})`;
}

async function inEventsSized(value: string, reader: Reader): Promise<Sql> {
  const match = /^(\d+)\/([\d.]+)\/(\d+)-(\d+)$/.exec(value);
  if (!match) throw new Refusal('give a replay, an event gap and a range, as in alerts:3/30/2-4.');
  const [id, eventGapMinutes, least, most] = match.slice(1).map(Number);
  const run = await loadRun(reader, id, { eventGapMinutes });
  const events = eventsOf(run).filter(
    ({ alerts }) => alerts.length >= least && alerts.length <= most,
  );
  return sql`seq IN (SELECT seq FROM (${eventPostsSql(run, events)}))`;
}

function stemsInRow(value: string, reader: Reader): Promise<Sql> {
  const words = tokenSpans(value).map(({ word }) => ({
    match: 'stem' as const,
    word,
    stem: stemOf(word),
  }));
  if (words.length === 0) throw new Refusal('give a word, as in stems:"grass fire".');
  return patternSql(reader, { words });
}

export const operators: Operators = {
  replay: {
    example: 'replay:3.positive',
    help: 'The posts that a replay watched: all, .positive, .negative, or one topic by its number',
    toSql: watched,
  },
  alerts: {
    example: 'alerts:3/30/2-4',
    help: 'The posts of the events of replay 3, joined over 30 minutes, that have 2 to 4 alerts',
    toSql: inEventsSized,
  },
  stems: {
    example: 'stems:"grass fire"',
    help: 'These words in a row, in any of their forms',
    toSql: stemsInRow,
  },
};
