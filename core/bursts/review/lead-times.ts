import { type Reader, sql } from '../../case/sql.ts';
import { classificationOf } from '../../learning/store/predictions.ts';
import { allOf } from '../../present/query.ts';
import type { Earliest, LeadTimes } from '../../present/replay/milestones.ts';
import type { Selection } from '../../present/selection.ts';
import { selectionSql } from '../../search/selection.ts';
import { listOfficialEntries } from '../official/entries.ts';
import type { Profile } from '../profile.ts';
import type { Run } from '../runs/store.ts';
import { eventNumbered } from './events.ts';
import { mainEvent } from './main-event.ts';
import { outcomeOf } from './rules.ts';
import { alertPosts, eventPosts, watchedQuery } from './selections.ts';
import { judgedEvents } from './verdicts.ts';

export const STRICTER_RULES = 'red, twice the voices, and half the room for negative posts';

/** Fewer reports than this may well be the classifier's mistakes, or about something else. */
const LEAST_REPORTS = 10;
const SURELY_INFORMATIVE = 'predicted:informative=informative>0.8';

function stricter(profile: Profile): Profile {
  const { minPosts, minPositiveShare } = profile;
  const halfway = minPositiveShare > 0 ? (1 + minPositiveShare) / 2 : 0;
  return { ...profile, level: 'red', minPosts: 2 * minPosts, minPositiveShare: halfway };
}

async function earliestOf(reader: Reader, posts: Selection): Promise<Earliest | null> {
  const first = await reader.first<Omit<Earliest, 'posts'>>(sql`
    SELECT seq, time, count(*) OVER () AS count FROM posts WHERE ${await selectionSql(reader, posts)}
    ORDER BY time, seq LIMIT 1`);
  return first ? { ...first, posts } : null;
}

/** The posts, up to a time, that the run takes for real reports, and that are informative if known. */
export async function firstReports(
  reader: Reader,
  run: Run,
  to?: number,
): Promise<Earliest | null> {
  const informative = (await classificationOf(reader, 'informative')) ? SURELY_INFORMATIVE : '';
  const query = allOf(watchedQuery(run, 'positive'), informative);
  const first = await earliestOf(reader, { query, to });
  return first && first.count >= LEAST_REPORTS ? first : null;
}

/** The lead times of an event by its number, or of the main one. Null if there is no event. */
export async function leadTimesOf(
  reader: Reader,
  run: Run,
  number?: number,
): Promise<LeadTimes | null> {
  const [events, official] = [await judgedEvents(reader, run), await listOfficialEntries(reader)];
  const event = number === undefined ? mainEvent(events, official) : eventNumbered(events, number);
  if (!event) return null;
  const { id, terms, alerts, notification } = event;
  const own = eventPosts(run, event);
  const positive = alerts[0].positiveShare === null ? '' : watchedQuery(run, 'positive');
  const looksBack = positive !== '' && number === undefined;
  return {
    event: { id, terms, notification },
    earlierReports: looksBack ? await firstReports(reader, run, event.from) : null,
    firstPost: await earliestOf(reader, { ...own, query: allOf(own.query, positive) }),
    firstAlert: {
      time: notification?.time ?? null,
      earliest: event.start,
      latest: outcomeOf(alerts, stricter(run.profile)).notification?.time ?? null,
      posts: alertPosts(run, notification ?? alerts[0]),
    },
    watched: own.query,
    firstWarning: official.find(({ kind }) => kind === 'warning') ?? null,
    impact: official.find(({ kind }) => kind === 'impact') ?? null,
  };
}
