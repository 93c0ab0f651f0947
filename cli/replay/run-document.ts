import { type AlertEvent, eventsOf, inListOrder } from '../../core/bursts/review/events.ts';
import type { Hurdle } from '../../core/bursts/review/rules.ts';
import type { Run } from '../../core/bursts/runs/store.ts';
import { countOf, formatDuration, isoTime, SECOND } from '../../core/present/format.ts';
import type { Level } from '../../core/present/replay/levels.ts';
import { eventName, HURDLE_WORDS } from '../../core/present/replay/wording.ts';

const EVENTS_PRINTED = 50;

interface EventLine {
  id: string;
  name: string;
  terms: string[];
  start: string;
  end: string;
  alerts: number;
  level: Level;
  excessVoices: number;
  notified: boolean;
  heldBy: Hurdle | null;
}

interface NotificationLine {
  event: string;
  time: string;
  term: string;
  level: Level;
  posts: number;
  voices: number;
  expected: number;
  kind: string;
  windowSeconds: number;
  positiveShare: number | null;
  delaySeconds: number;
}

interface RunDocument {
  run: string;
  profile: string;
  posts: number;
  alerts: number;
  events: EventLine[];
  notifications: NotificationLine[];
}

function eventLine(event: AlertEvent): EventLine {
  return {
    id: String(event.id),
    name: eventName(event),
    terms: event.terms,
    start: isoTime(event.start),
    end: isoTime(event.end),
    alerts: event.alerts.length,
    level: event.level,
    excessVoices: event.excess,
    notified: event.notification !== null,
    heldBy: event.heldBy,
  };
}

function notificationLines({ id, notification, delay }: AlertEvent): NotificationLine[] {
  if (!notification) return [];
  const { time, terms, level, posts, voices, expected, kind, window, positiveShare } = notification;
  const line = { event: String(id), time: isoTime(time), term: terms[0], level, posts, voices };
  const seconds = { windowSeconds: window / SECOND, delaySeconds: (delay ?? 0) / SECOND };
  return [{ ...line, expected, kind, positiveShare, ...seconds }];
}

export function runDocument(run: Run): RunDocument {
  const events = eventsOf(run);
  return {
    run: String(run.id),
    profile: run.profile.name,
    posts: run.replayed,
    alerts: run.alerts.length,
    events: inListOrder(events).map(eventLine),
    notifications: events.flatMap(notificationLines).sort((a, b) => a.time.localeCompare(b.time)),
  };
}

export function describeRun(document: RunDocument): string[] {
  const { run, profile, posts, alerts, events, notifications } = document;
  const sent = new Map(notifications.map((line) => [line.event, line]));
  const isWorthALine = ({ notified }: EventLine): boolean =>
    notified || events.length <= EVENTS_PRINTED;
  const shown = events.filter(isWorthALine);
  const listed = (shown.length > 0 ? shown : events).slice(0, EVENTS_PRINTED);
  const lines = listed.map(({ id, start, level, alerts: count, name, heldBy }) => {
    const line = sent.get(id);
    const reason = heldBy ? HURDLE_WORDS[heldBy] : '';
    const late = line?.delaySeconds ? `, held ${formatDuration(line.delaySeconds * SECOND)}` : '';
    const outcome = line ? `notified at ${line.time}${late}` : `not notified: ${reason}`;
    const size = countOf(count, 'alert').padStart(11);
    return `${id.padStart(4)}  ${start}  ${level.padEnd(6)} ${size}  ${name}  (${outcome})`;
  });
  const rest = events.length - listed.length;
  return [
    `Replay ${run} (${profile}) of ${countOf(posts, 'post')}: ${countOf(alerts, 'alert')}, ` +
      `${countOf(events.length, 'event')}, ${countOf(notifications.length, 'notification')}.`,
    ...lines,
    ...(rest > 0 ? [`Add --json for the other ${countOf(rest, 'event')}.`] : []),
  ];
}
