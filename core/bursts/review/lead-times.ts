import { type Reader, sql } from '../../case/sql.ts';
import type { OfficialEntry } from '../../present/replay/official.ts';
import { allOf } from '../../present/query.ts';
import type { Selection } from '../../present/selection.ts';
import { selectionSql } from '../../search/selection.ts';
import { listOfficialEntries } from '../official/entries.ts';
import type { Profile } from '../profile.ts';
import type { Run } from '../runs/store.ts';
import { type AlertEvent, largestFirst } from './events.ts';
import { outcomeOf } from './rules.ts';
import { alertPosts, eventPosts, watchedQuery } from './selections.ts';
import type { JudgedEvent } from './verdicts.ts';

/** When one event could have been known, beside the official timeline. */
export interface LeadTimes {
  event: Pick<AlertEvent, 'id' | 'terms'>;
  /** The event's earliest post, of those that the classifier takes for real reports. */
  firstPost: { seq: number; time: number } | null;
  /** When it would have been notified. The range runs from looser rules to stricter ones. */
  firstAlert: { time: number | null; earliest: number; latest: number | null; posts: Selection };
  firstWarning: OfficialEntry | null;
  impact: OfficialEntry | null;
}

export const STRICTER_RULES = 'red, twice the voices, and half the room for negative posts';

function stricter(profile: Profile): Profile {
  const { minPosts, minPositiveShare } = profile;
  const halfway = minPositiveShare > 0 ? (1 + minPositiveShare) / 2 : 0;
  return { ...profile, level: 'red', minPosts: 2 * minPosts, minPositiveShare: halfway };
}

/**
 * The event that an archive is about: the first that was notified or, among incidents, the largest.
 * Failing a notification it is the largest. Events marked false are passed over.
 */
export function mainEvent(events: JudgedEvent[]): JudgedEvent | undefined {
  const standing = events.filter(({ verdict }) => verdict !== 'false');
  const first = standing.find(({ notification, incident }) => notification && incident === null);
  const largest = largestFirst(standing);
  return first ?? largest.find(({ notification }) => notification) ?? largest[0];
}

async function firstPostOf(
  reader: Reader,
  run: Run,
  event: AlertEvent,
): Promise<LeadTimes['firstPost']> {
  const posts = eventPosts(run, event);
  const isScored = event.alerts[0].positiveShare !== null;
  const query = allOf(posts.query, isScored ? watchedQuery(run, 'positive') : '');
  const first = await reader.first<{ seq: number; time: number }>(sql`
    SELECT seq, time FROM posts WHERE ${await selectionSql(reader, { ...posts, query })}
    ORDER BY time, seq LIMIT 1`);
  return first ?? null;
}

export async function leadTimesOf(reader: Reader, run: Run, event: AlertEvent): Promise<LeadTimes> {
  const { id, terms, alerts, notification } = event;
  const official = await listOfficialEntries(reader);
  return {
    event: { id, terms },
    firstPost: await firstPostOf(reader, run, event),
    firstAlert: {
      time: notification?.time ?? null,
      earliest: event.start,
      latest: outcomeOf(alerts, stricter(run.profile)).notification?.time ?? null,
      posts: alertPosts(run, notification ?? alerts[0]),
    },
    firstWarning: official.find(({ kind }) => kind === 'warning') ?? null,
    impact: official.find(({ kind }) => kind === 'impact') ?? null,
  };
}
