import { FixedOffsetZone } from 'luxon';
import { DAY, HOUR, MINUTE, SECOND } from '../../present/format.ts';
import { timeInId } from '../ids.ts';
import type { Post } from '../post.ts';
import type { DateOrder } from '../time/dates.ts';
import { readWrittenTime, type WrittenTime } from '../time/written.ts';
import { clockIn } from '../time/zones.ts';
import type { Notes } from './notes.ts';

/** Every zone is a whole number of quarter hours from UTC, and at most 14 hours. */
const ZONE_STEP = 15 * MINUTE;
const FARTHEST_ZONE = 14 * HOUR;
/** A post's written time and the time in its id have been seen this far apart. */
const ID_SLACK = 2 * SECOND;

export interface TimeRules {
  order: DateOrder;
  /** Undefined where nothing says, and UTC has to be assumed. */
  zone?: string;
  /** The ids are Twitter's, so a post with no time of its own can take the one in its id. */
  idsHoldTimes: boolean;
  /** The file writes a date alone as midnight. */
  midnightIsDate: boolean;
}

/** The zone in which a clock showed `written` at the moment in the id, if there is such a zone. */
export function offsetShownById({ wall, unit }: WrittenTime, inId: number): number | undefined {
  const ahead = wall + unit / 2 - inId;
  if (Math.abs(ahead) > FARTHEST_ZONE + unit) return undefined;
  const offset = Math.round(ahead / ZONE_STEP) * ZONE_STEP;
  return Math.abs(ahead - offset) <= unit / 2 + ID_SLACK ? offset : undefined;
}

/** Gives each row of a table its time in UTC. */
export class RowTimes {
  private readonly toUtc: (wall: number) => number;

  constructor(
    private readonly rules: TimeRules,
    private readonly notes: Notes,
  ) {
    this.toUtc = clockIn(rules.zone ?? 'UTC');
  }

  date(post: Post, text: string, id: string | undefined, line: number): void {
    const { rules, notes } = this;
    const written = text === '' ? undefined : readWrittenTime(text, rules.order);
    if (!written) {
      if (text !== '') notes.addValue('unreadableTime', text, line);
      post.time = rules.idsHoldTimes ? timeInId(id) : undefined;
      if (post.time !== undefined) notes.add('timeFromId');
      return;
    }
    if (rules.midnightIsDate && written.wall % DAY === 0) written.unit = DAY;
    const isComplete = written.offset !== undefined && written.unit < DAY;
    if (!isComplete && this.dateById(post, written, id)) return;
    post.dateOnly = written.unit === DAY;
    if (post.dateOnly) {
      // A day is kept as its own midnight in UTC, so that no zone moves it to the day before.
      post.time = written.wall;
    } else if (written.offset !== undefined) {
      post.time = written.wall - written.offset;
    } else {
      post.time = this.toUtc(written.wall);
      if (rules.zone === undefined) notes.add('zoneAssumed');
    }
  }

  /** An id that agrees with the written time is Twitter's, and knows the zone and the second. */
  private dateById(post: Post, written: WrittenTime, id: string | undefined): boolean {
    const inId = timeInId(id);
    const offset = inId === undefined ? undefined : offsetShownById(written, inId);
    if (offset === undefined) return false;
    post.time = written.unit === SECOND ? written.wall - offset : inId;
    if (written.unit === DAY) this.notes.add('timeFromId');
    else if (offset !== 0) this.notes.add('zoneFromId', offsetText(offset));
    return true;
  }
}

function offsetText(offset: number): string {
  return FixedOffsetZone.instance(offset / MINUTE).formatOffset(0, 'short');
}
