import { MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { TermReader } from '../../text/terms.ts';
import { Pace } from '../detector/pace.ts';
import { ranksWithin } from '../detector/stream.ts';
import type { Timeline } from '../detector/timeline.ts';
import type { Spike } from '../detector/window-test.ts';
import { alertOf, type Findings, type ReplayPosts } from './evidence.ts';
import { Incidents, LEADING_TERMS, type Member, sampleOf, type TermBurst } from './incidents.ts';
import { unpackSpikes } from './packed-spikes.ts';
import { spellingOf } from './spelling.ts';
import type { Subjects } from './subjects.ts';

const TERMS_AN_ALERT = 8;
/** A term is named in its incident's alerts for this long after its own last spike. */
const TERM_LIFE = 10 * MINUTE;

export interface IncidentInput {
  /** In any order. */
  bursts: TermBurst[];
  posts: ReplayPosts;
  subjects: Subjects;
  timeline: Timeline;
}

interface Raised {
  burst: TermBurst;
  spike: Spike;
  /** How much the term says of the incident: its log likelihood ratio for each minute. */
  weight: number;
}

/** One incident's line of alerts. */
interface Line {
  pace: Pace;
  running: Map<Member, Raised>;
  /** The ranks of its posts, and how many they were at its last alert. */
  ranks: Set<number>;
  reported: number;
}

/** Stems break ties, since the numbers of terms follow file order. */
function byStems(a: Raised, b: Raised): number {
  return a.burst.stems < b.burst.stems ? -1 : 1;
}

function heaviestFirst(a: Raised, b: Raised): number {
  return b.weight - a.weight || byStems(a, b);
}

/** The spikes of each tick in turn, the most surprising first. */
function byTick(bursts: TermBurst[]): Raised[][] {
  const ticks = new Map<number, Raised[]>();
  for (const burst of bursts) {
    for (const spike of unpackSpikes(burst.spikes)) {
      const { tick, voices, expected, window } = spike;
      const weight = (voices * Math.log(voices / expected) - voices + expected) / (window / MINUTE);
      if (!ticks.has(tick)) ticks.set(tick, []);
      ticks.get(tick)?.push({ burst, spike, weight });
    }
  }
  return [...ticks]
    .sort(([a], [b]) => a - b)
    .map(([, raised]) =>
      raised.sort((a, b) => b.spike.surprise - a.spike.surprise || byStems(a, b)),
    );
}

/** The heaviest of a line's terms, after dropping those that have gone quiet. */
function heaviestRunning({ running }: Line, { now }: Timeline, tick: number): [Member, Raised][] {
  const heaviest: [Member, Raised][] = [];
  running.forEach((raised, member) => {
    if (now[tick] - now[member.last] > TERM_LIFE) {
      running.delete(member);
      return;
    }
    let place = heaviest.length;
    while (place > 0 && heaviestFirst(raised, heaviest[place - 1][1]) < 0) place--;
    if (place === LEADING_TERMS) return;
    heaviest.splice(place, 0, [member, raised]);
    heaviest.length = Math.min(heaviest.length, LEADING_TERMS);
  });
  return heaviest;
}

/** Takes a term's spike into its incident, with the term's posts since its spike before. */
function absorb(line: Line, member: Member, raised: Raised, timeline: Timeline): void {
  const { burst, spike } = raised;
  const before = line.running.get(member)?.spike;
  const from = before && before.start <= spike.start ? before.tick + 1 : spike.start;
  for (const rank of ranksWithin(burst.ranks, timeline, from, spike.tick)) line.ranks.add(rank);
  line.running.set(member, raised);
}

/** One line of alerts for each incident. An alert is led by its most surprising term. */
export function incidentAlerts(input: IncidentInput): Findings {
  const { bursts, posts, subjects, timeline } = input;
  const words = new TermReader(posts.terms);
  const incidents = new Incidents(posts.tokens, subjects, timeline);
  const spellings = new Map<TermBurst, string>();
  const spell = ({ burst, spike }: Raised): string => {
    const spelling =
      spellings.get(burst) ??
      spellingOf(burst.term, sampleOf(burst, spike, timeline), posts.tokens, words, subjects);
    spellings.set(burst, spelling);
    return spelling;
  };
  const lines: Line[] = [];
  const alerts: Alert[] = [];
  for (const spikes of byTick(bursts)) {
    const leads = new Map<number, Raised>();
    for (const raised of spikes) {
      const member = incidents.place(raised.burst, raised.spike, raised.weight);
      const { incident } = member;
      lines[incident] ??= { pace: new Pace(), running: new Map(), ranks: new Set(), reported: 0 };
      absorb(lines[incident], member, raised, timeline);
      if (!leads.has(incident)) leads.set(incident, raised);
    }
    for (const [topic, lead] of leads) {
      const { spike, burst } = lead;
      const line = lines[topic];
      const now = timeline.now[spike.tick];
      if (spike.surprise < line.pace.bar(now)) continue;
      line.pace.record(now, spike.surprise);
      const heaviest = heaviestRunning(line, timeline, spike.tick);
      incidents.lead(
        topic,
        heaviest.map(([member]) => member),
      );
      const named = new Set([lead, ...heaviest.map(([, raised]) => raised)]);
      const terms = [...named].slice(0, TERMS_AN_ALERT).map(spell);
      const added = line.ranks.size - line.reported;
      line.reported = line.ranks.size;
      alerts.push(
        alertOf(
          posts,
          timeline,
          { spike, ranks: burst.ranks },
          { topic, terms, added, positiveShare: null, votes: 0 },
        ),
      );
    }
  }
  const rowsOf = ({ ranks }: Line): Uint32Array =>
    new Uint32Array(ranks).map((rank) => timeline.row[rank]).sort();
  return { alerts, rowsByTopic: lines.map(rowsOf) };
}
