import type { Progress } from '../../jobs/job.ts';
import { MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { type Background, priorOf } from '../background/background.ts';
import { findBursts, Pace } from '../detector/bursts.ts';
import { TermCounts } from '../detector/term-counts.ts';
import type { Timeline } from '../detector/timeline.ts';
import type { Spike } from '../detector/window-test.ts';
import { forEveryTerm, stemsOfTerm } from './every-term.ts';
import { alertOf, type Findings, type ReplayPosts } from './evidence.ts';
import { type Member, mergeIntoIncidents, type TermBurst } from './incidents.ts';
import { subjectsOf } from './subjects.ts';

/** Thousands of terms are watched, so a level asks for a chance this many times smaller. */
export const TERMS_ALLOWED_FOR = 1000;
const LEAST_VOICES = 5;
/** An archive may be in any language and on any subject, so the general background counts for little. */
const GENERAL_WEIGHT = 40;
const TERMS_AN_ALERT = 8;
/** A term is named in its incident's alerts for this long after its own last spike. */
const TERM_LIFE = 10 * MINUTE;

interface Raised {
  member: Member;
  spike: Spike;
}

/** The excess of the term's rate in the window, as a log likelihood ratio for each minute. */
function weightOf({ voices, expected, window }: Spike): number {
  return (voices * Math.log(voices / expected) - voices + expected) / (window / MINUTE);
}

function byStems(a: Raised, b: Raised): number {
  return a.member.stems < b.member.stems ? -1 : 1;
}

/** One line of alerts for a whole incident, each led by its most surprising term. */
function alertsOfIncident(members: Member[], posts: ReplayPosts, timeline: Timeline): Alert[] {
  const raised = members
    .flatMap((member) => member.spikes.map((spike) => ({ member, spike })))
    .sort(
      (a, b) => a.spike.tick - b.spike.tick || b.spike.surprise - a.spike.surprise || byStems(a, b),
    );
  const pace = new Pace();
  const running = new Map<Member, Raised>();
  const alerts: Alert[] = [];
  for (let at = 0; at < raised.length;) {
    const { member: lead, spike } = raised[at];
    for (; raised[at]?.spike.tick === spike.tick; at++) running.set(raised[at].member, raised[at]);
    const now = timeline.now[spike.tick];
    if (spike.surprise < pace.bar(now)) continue;
    pace.record(now, spike.surprise);
    for (const [member, last] of running) {
      if (now - timeline.now[last.spike.tick] > TERM_LIFE) running.delete(member);
    }
    const others = [...running.values()]
      .filter(({ member }) => member !== lead)
      .sort((a, b) => weightOf(b.spike) - weightOf(a.spike) || byStems(a, b))
      .slice(0, TERMS_AN_ALERT - 1);
    const terms = [lead.words, ...others.map(({ member }) => member.words)];
    const about = { topic: lead.incident, terms };
    alerts.push(alertOf(posts, timeline, { spike, ranks: lead.ranks }, about));
  }
  return alerts;
}

function rowsOfIncidents(incidents: Member[][], { row }: Timeline): Uint32Array[] {
  const takenBy = new Int32Array(row.length).fill(-1);
  return incidents.map((members, incident) => {
    const rows: number[] = [];
    for (const { ranks } of members) {
      for (const rank of ranks) {
        if (takenBy[rank] !== incident) rows.push(row[rank]);
        takenBy[rank] = incident;
      }
    }
    return Uint32Array.from(rows).sort();
  });
}

/** Watches every unigram and bigram, and merges related bursts into incidents. */
export function watchEverything(
  posts: ReplayPosts,
  timeline: Timeline,
  background: Background,
  progress: Progress,
): Findings {
  const subjects = subjectsOf(posts.terms);
  const watch = {
    timeline,
    counts: new TermCounts(timeline),
    voice: posts.voice,
    leastVoices: LEAST_VOICES,
    handicap: Math.log10(TERMS_ALLOWED_FOR),
  };
  const options = {
    leastPosts: LEAST_VOICES,
    progress: (fraction: number) => progress('Replaying every word', fraction),
  };
  const bursts: TermBurst[] = [];
  forEveryTerm(posts.tokens, timeline.row, subjects, options, (term, ranks) => {
    const stems = stemsOfTerm(term, subjects);
    const prior = priorOf(background, stems, GENERAL_WEIGHT);
    for (const burst of findBursts(watch, ranks, prior)) bursts.push({ ...burst, term, stems });
  });
  const incidents = mergeIntoIncidents(bursts, posts, subjects, timeline);
  return {
    alerts: incidents.flatMap((members) => alertsOfIncident(members, posts, timeline)),
    rowsByTopic: rowsOfIncidents(incidents, timeline),
  };
}
