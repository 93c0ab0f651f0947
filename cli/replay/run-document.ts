import { inListOrder } from '../../core/bursts/review/events.ts';
import { type JudgedEvent, judgedEvents } from '../../core/bursts/review/verdicts.ts';
import type { Run } from '../../core/bursts/runs/store.ts';
import type { Case } from '../../core/case/case.ts';
import { countOf, isoTime, SECOND } from '../../core/present/format.ts';
import type { Alert } from '../../core/present/replay/alert.ts';
import { alertStrength, eventName, outcomeWords } from '../../core/present/replay/wording.ts';
import { aligned } from '../terminal.ts';

const EVENTS_PRINTED = 50;

interface AlertLine extends Omit<
  Alert,
  'from' | 'time' | 'window' | 'clock' | 'topic' | 'added' | 'votes'
> {
  time: string;
  term: string;
  windowSeconds: number;
}

interface EventLine extends Pick<JudgedEvent, 'terms' | 'level' | 'verdict'> {
  id: string;
  name: string;
  start: string;
  end: string;
  alerts: number;
  notified: boolean;
  outcome: string;
}

/** What `replay --json` prints. */
interface RunDocument {
  run: string;
  profile: string;
  posts: number;
  alerts: number;
  events: EventLine[];
  notifications: (AlertLine & { event: string; delaySeconds: number })[];
}

export function alertLine(alert: Alert): AlertLine {
  const { terms, level, posts, voices, expected, kind, surprise } = alert;
  const { positiveShare, retweetShare, spreadKm } = alert;
  const heading = { time: isoTime(alert.time), term: terms[0], level, posts, terms };
  const burst = { windowSeconds: alert.window / SECOND, kind, voices, expected, surprise };
  return { ...heading, ...burst, positiveShare, retweetShare, spreadKm };
}

export function describeAlert(alert: Alert): string {
  return `${isoTime(alert.time)}  ${alert.level.padEnd(6)}  ${alert.terms[0]}: ${alertStrength(alert)}`;
}

function eventLine(event: JudgedEvent): EventLine {
  return {
    id: String(event.id),
    name: eventName(event),
    terms: event.terms,
    start: isoTime(event.start),
    end: isoTime(event.end),
    alerts: event.alerts.length,
    level: event.level,
    notified: event.notification !== null,
    outcome: outcomeWords(event, 'UTC'),
    verdict: event.verdict,
  };
}

export async function runDocument(theCase: Case, run: Run): Promise<RunDocument> {
  const events = await judgedEvents(theCase, run);
  const notifications = events.flatMap(({ id, notification, delay }) =>
    notification
      ? { ...alertLine(notification), event: String(id), delaySeconds: (delay ?? 0) / SECOND }
      : [],
  );
  return {
    run: String(run.id),
    profile: run.profile.name,
    posts: run.replayed,
    alerts: run.alerts.length,
    events: inListOrder(events).map(eventLine),
    notifications: notifications.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)),
  };
}

export function describeRun(document: RunDocument): string[] {
  const { run, profile, posts, alerts, events, notifications } = document;
  const keepsAll = events.length <= EVENTS_PRINTED || notifications.length === 0;
  const listed = events.filter(({ notified }) => keepsAll || notified).slice(0, EVENTS_PRINTED);
  const rows = listed.map(({ id, start, level, alerts, name, outcome, verdict }) => [
    ...[id, start, level, String(alerts), name],
    verdict ? `${outcome} (marked ${verdict})` : outcome,
  ]);
  const header = ['Event', 'First alert', 'Level', 'Alerts', 'Words', 'Outcome (UTC)'];
  const rest = events.length - listed.length;
  return [
    `Replay ${run} (${profile}) of ${countOf(posts, 'post')}: ${countOf(alerts, 'alert')}, ` +
      `${countOf(events.length, 'event')}, ${countOf(notifications.length, 'notification')}.`,
    ...(rows.length > 0 ? aligned([header, ...rows]) : []),
    ...(rest > 0 ? [`Add --json for the other ${countOf(rest, 'event')}.`] : []),
  ];
}
