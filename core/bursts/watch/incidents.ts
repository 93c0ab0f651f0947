import { type Corpus, tokensAt } from '../../text/corpus.ts';
import { type Burst, BURST_GAP } from '../detector/bursts.ts';
import { ranksWithin } from '../detector/stream.ts';
import type { Timeline } from '../detector/timeline.ts';
import type { Term } from './every-term.ts';
import { NO_SUBJECT, type Subjects } from './subjects.ts';

export interface TermBurst extends Burst {
  term: Term;
  stems: string;
}

/** A burst that has joined an incident. */
export interface Member extends TermBurst {
  /** The term as people wrote it. */
  words: string;
  incident: number;
}

/** A new burst joins the incident whose terms are in at least this share of its posts. */
const LEAST_OVERLAP = 0.4;
const SAMPLED_POSTS = 40;
/** The shortest spelling names a term, of those that are at least this common beside the first. */
const COMMON_SPELLING = 1 / 3;

/** Strongest first. Stems break a tie, since the numbers of terms follow file order. */
function inOrderOfOnset(a: TermBurst, b: TermBurst): number {
  const [first, other] = [a.spikes[0], b.spikes[0]];
  return first.tick - other.tick || other.surprise - first.surprise || (a.stems < b.stems ? -1 : 1);
}

/** The latest posts of a burst's first window. Ticks are taken whole, as file order rules within. */
function sampleOf({ ranks, spikes: [first] }: Burst, timeline: Timeline): Uint32Array {
  const window = ranksWithin(ranks, timeline, first.start, first.tick);
  const from = timeline.tick[window[Math.max(0, window.length - SAMPLED_POSTS)]];
  return ranksWithin(window, timeline, from, first.tick).map((rank) => timeline.row[rank]);
}

function commonestSpelling(spellings: Map<string, number>): string {
  const most = Math.max(...spellings.values());
  const common = [...spellings].filter(([, count]) => count >= COMMON_SPELLING * most);
  common.sort(([a, m], [b, n]) => a.length - b.length || n - m || (a < b ? -1 : 1));
  return common[0][0];
}

function tally<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/**
 * Merges the bursts of related terms, as each begins and from what was known by then. Returns the
 * members of each incident. Incidents are numbered in order of their first alert.
 */
export function mergeIntoIncidents(
  bursts: TermBurst[],
  corpus: Corpus,
  { ofToken }: Subjects,
  timeline: Timeline,
): Member[][] {
  const { words } = corpus.terms;
  const incidents: Member[][] = [];
  /** The latest burst of each term, by its first subject and then its second. */
  const latest = new Map<number, Map<number, Member>>();

  for (const burst of bursts.toSorted(inOrderOfOnset)) {
    const { first, second } = burst.term;
    const now = timeline.now[burst.spikes[0].tick];
    const isRunning = ({ spikes }: Burst): boolean =>
      now - timeline.now[spikes[spikes.length - 1].tick] <= BURST_GAP;
    const sample = sampleOf(burst, timeline);
    const overlaps = new Map<number, number>();
    const spellings = new Map<string, number>();
    for (const row of sample) {
      const tokens = tokensAt(corpus.tokens, row);
      const touched = new Set<number>();
      tokens.forEach((token, at) => {
        const next = at + 1 < tokens.length ? ofToken[tokens[at + 1]] : NO_SUBJECT;
        const known = latest.get(ofToken[token]);
        for (const member of known ? [known.get(NO_SUBJECT), known.get(next)] : []) {
          if (member && isRunning(member)) touched.add(member.incident);
        }
        if (ofToken[token] !== first) return;
        if (second === NO_SUBJECT) tally(spellings, words[token]);
        else if (second === next) tally(spellings, `${words[token]} ${words[tokens[at + 1]]}`);
      });
      for (const incident of touched) tally(overlaps, incident);
    }
    const [closest] = [...overlaps]
      .filter(([, posts]) => posts >= LEAST_OVERLAP * sample.length)
      .sort(([a, m], [b, n]) => n - m || a - b);
    const incident = closest ? closest[0] : incidents.push([]) - 1;
    const member = { ...burst, incident, words: commonestSpelling(spellings) };
    incidents[incident].push(member);
    latest.set(first, (latest.get(first) ?? new Map<number, Member>()).set(second, member));
  }
  return incidents;
}
