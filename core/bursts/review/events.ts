import { group, sum } from 'd3-array';
import { Refusal } from '../../errors.ts';
import { MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { higherOf, type Level } from '../../present/replay/levels.ts';
import type { Outcome } from '../../present/replay/rules.ts';
import type { Run } from '../runs/store.ts';
import { outcomeOf } from './rules.ts';

const TERMS_AN_EVENT = 10;

/** Alerts that follow each other closely (section 5 of the paper). */
export interface AlertEvent extends Outcome {
  /** From 1, in the order of time. */
  id: number;
  /** The incident that it is part of, when every word is watched. */
  incident: number | null;
  /** The most telling first. */
  terms: string[];
  /** When its earliest window opened. */
  from: number;
  /** The times of its first and last alerts. */
  start: number;
  end: number;
  level: Level;
  /**
   * What ranks it: the posts that its alerts brought, once for each keyword. An incident can pause
   * and so make several events. The first to be notified stands for it, and counts them all.
   */
  size: number;
  alerts: Alert[];
}

type Source = Pick<Run, 'alerts' | 'profile'>;

function joinAlerts({ alerts, profile }: Source): Alert[][] {
  const events: Alert[][] = [];
  const latest = new Map<number, Alert[]>();
  for (const alert of alerts) {
    const line = profile.watch === 'everything' ? alert.topic : 0;
    const open = latest.get(line);
    if (open && alert.clock - open[open.length - 1].clock <= profile.eventGapMinutes * MINUTE) {
      open.push(alert);
    } else {
      events.push([alert]);
      latest.set(line, events[events.length - 1]);
    }
  }
  return events;
}

function leadingTerms(alerts: Alert[]): string[] {
  const weights = new Map<string, number>();
  for (const { terms, added } of alerts) {
    terms.forEach((term, place) => {
      weights.set(term, (weights.get(term) ?? 0) + added / Math.sqrt(place + 1));
    });
  }
  const ranked = [...weights].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, TERMS_AN_EVENT).map(([term]) => term);
}

/** A run's events in the order of time, each with its notification under the run's rules. */
export function eventsOf(run: Source): AlertEvent[] {
  const events = joinAlerts(run).map((alerts, index): AlertEvent => {
    return {
      id: index + 1,
      incident: run.profile.watch === 'everything' ? alerts[0].topic : null,
      terms: leadingTerms(alerts),
      from: alerts.reduce((earliest, { from }) => Math.min(earliest, from), Infinity),
      start: alerts[0].time,
      end: alerts[alerts.length - 1].time,
      level: alerts.map(({ level }) => level).reduce(higherOf),
      size: sum(alerts, ({ added }) => added),
      alerts,
      ...outcomeOf(alerts, run.profile),
    };
  });
  if (run.profile.watch !== 'everything') return events;
  for (const parts of group(events, ({ incident }) => incident).values()) {
    const opening = parts.find(({ notification }) => notification) ?? parts[0];
    opening.size = sum(parts, ({ size }) => size);
  }
  return events;
}

export function largestFirst<Event extends Pick<AlertEvent, 'size'>>(events: Event[]): Event[] {
  return events.toSorted((a, b) => b.size - a.size);
}

/** Incidents are ranked. The events of a keyword profile stay in the order of time. */
export function inListOrder<Event extends AlertEvent>(events: Event[]): Event[] {
  return events.some(({ incident }) => incident !== null) ? largestFirst(events) : events;
}

export function eventNumbered<Event extends AlertEvent>(events: Event[], id: number): Event {
  const event = events.find((candidate) => candidate.id === id);
  if (!event) throw new Refusal(`This replay has no event ${id}.`);
  return event;
}
