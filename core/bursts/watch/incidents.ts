import { HOUR, MINUTE } from '../../present/format.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import type { Burst } from '../detector/bursts.ts';
import { latestWithin } from '../detector/stream.ts';
import type { Timeline } from '../detector/timeline.ts';
import type { Spike } from '../detector/window-test.ts';
import type { Term } from './every-term.ts';
import { NO_SUBJECT, type Subjects } from './subjects.ts';

export interface TermBurst extends Pick<Burst, 'ranks'> {
  /** See `packSpikes`. */
  spikes: Float64Array;
  term: Term;
  stems: string;
}

/** A term's place in an incident. */
export interface Member {
  burst: TermBurst;
  incident: number;
  /** The tick of its latest spike there, and how much that spike said of the incident. */
  last: number;
  weight: number;
  /** The clock's reading when the term joined, and when its place is next looked at. */
  joined: number;
  due: number;
  /** It is one of the incident's leading terms, which alone draw others. Common words never lead. */
  leads: boolean;
}

/** A term can join an incident whose leading terms are in at least this share of its posts. */
const LEAST_OVERLAP = 0.33;
const NEARLY_AS_CLOSE = 0.55;
export const LEADING_TERMS = 12;
const SAMPLED_POSTS = 20;
/** An incident still draws related terms this long after their last alert. */
const MEMORY = 2 * HOUR;
const FIRST_SECOND_LOOK = 2 * MINUTE;

/** The rows of a spike's latest posts. */
export function sampleOf({ ranks }: TermBurst, spike: Spike, timeline: Timeline): Uint32Array {
  return latestWithin(ranks, timeline, spike, SAMPLED_POSTS).map((rank) => timeline.row[rank]);
}

/** The oldest of the incidents that account for a term's posts about as well as any. */
function closestIncident(overlaps: Map<number, number>): number | undefined {
  const needed = Math.max(LEAST_OVERLAP, NEARLY_AS_CLOSE * Math.max(...overlaps.values()));
  const close = [...overlaps].filter(([, overlap]) => overlap >= needed);
  return close.length > 0 ? Math.min(...close.map(([incident]) => incident)) : undefined;
}

/**
 * Merges bursting terms that share their posts, from what is known at each spike. Terms that rise
 * together can start apart, so each is looked at again, at doubling intervals, and may move to
 * another incident. A leading term that outweighs a younger incident takes it over instead.
 * Incidents are numbered in order of their first spike.
 */
export class Incidents {
  /** By incident. */
  private readonly leaders: Member[][] = [];
  /** The older incident that has taken over a younger one. */
  private readonly heirs = new Map<number, number>();
  /** The latest place of each unigram by its subject, and of each bigram by both of its own. */
  private readonly unigrams: (Member | undefined)[];
  private readonly bigrams: (Map<number, Member> | undefined)[];
  /** By subject: the reading at the latest spike of any leading term that ends with it. */
  private readonly lastLead: Float64Array;

  constructor(
    private readonly tokens: TokenLists,
    private readonly subjects: Subjects,
    private readonly timeline: Timeline,
  ) {
    this.unigrams = new Array<undefined>(subjects.size).fill(undefined);
    this.bigrams = new Array<undefined>(subjects.size).fill(undefined);
    this.lastLead = new Float64Array(subjects.size).fill(-Infinity);
  }

  /** The place of a spike's term. Spikes must come in the order of time. */
  place(burst: TermBurst, spike: Spike, weight: number): Member {
    const now = this.timeline.now[spike.tick];
    const { first, second } = burst.term;
    const latest = second === NO_SUBJECT ? this.unigrams[first] : this.bigrams[first]?.get(second);
    let member = latest?.burst === burst ? latest : undefined;
    // A term that is bursting again goes back to the incident that it was last part of.
    const isRecent = latest && (member || now - this.timeline.now[latest.last] <= MEMORY);
    let incident = isRecent ? this.heirOf(latest.incident) : this.leaders.length;
    const isDue = !member || now >= member.due;
    if (isDue) {
      const overlaps = this.overlaps(sampleOf(burst, spike, this.timeline), burst.term, now);
      const closest = closestIncident(overlaps) ?? incident;
      const outweighs = (leader: Member): boolean => weight > leader.weight;
      if (member?.leads && closest > incident && this.leaders[closest].every(outweighs)) {
        this.heirs.set(closest, incident);
        this.lead(closest, []);
      } else {
        incident = closest;
      }
    }
    if (!member || incident !== member.incident) member = this.join(burst, incident, spike);
    if (isDue) member.due = now + Math.max(FIRST_SECOND_LOOK, now - member.joined);
    member.last = spike.tick;
    member.weight = weight;
    if (member.leads) this.noteLead(member);
    return member;
  }

  private heirOf(incident: number): number {
    const heir = this.heirs.get(incident);
    return heir === undefined ? incident : this.heirOf(heir);
  }

  /** Names an incident's leading terms. Until then, the first to join lead it. */
  lead(incident: number, leaders: Member[]): void {
    for (const member of this.leaders[incident]) member.leads = false;
    this.leaders[incident] = this.heirs.has(incident) ? [] : leaders;
    for (const member of this.leaders[incident]) {
      member.leads = true;
      this.noteLead(member);
    }
  }

  private noteLead({ burst: { term }, last }: Member): void {
    const subject = term.second === NO_SUBJECT ? term.first : term.second;
    this.lastLead[subject] = Math.max(this.lastLead[subject], this.timeline.now[last]);
  }

  private join(burst: TermBurst, incident: number, { tick }: Spike): Member {
    const { first, second } = burst.term;
    const leaders = (this.leaders[incident] ??= []);
    const leads = leaders.length < LEADING_TERMS;
    const member = {
      burst,
      incident,
      last: tick,
      joined: this.timeline.now[tick],
      due: 0,
      weight: 0,
      leads,
    };
    if (leads) leaders.push(member);
    if (second === NO_SUBJECT) this.unigrams[first] = member;
    else (this.bigrams[first] ??= new Map()).set(second, member);
    return member;
  }

  /** For each incident, the share of these posts that hold one of its leading terms besides `own`. */
  private overlaps(rows: Uint32Array, own: Term, now: number): Map<number, number> {
    const { offsets, values } = this.tokens;
    const { ofToken } = this.subjects;
    const overlaps = new Map<number, number>();
    const inPost: number[] = [];
    const count = (member: Member | undefined): void => {
      if (!member?.leads || inPost.includes(member.incident)) return;
      if (member.burst.term === own || now - this.timeline.now[member.last] > MEMORY) return;
      inPost.push(member.incident);
      overlaps.set(member.incident, (overlaps.get(member.incident) ?? 0) + 1 / rows.length);
    };
    for (const row of rows) {
      inPost.length = 0;
      let previous = NO_SUBJECT;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        const subject = ofToken[values[at]];
        if (subject !== NO_SUBJECT && now - this.lastLead[subject] <= MEMORY) {
          count(this.unigrams[subject]);
          if (previous !== NO_SUBJECT) count(this.bigrams[previous]?.get(subject));
        }
        previous = subject;
      }
    }
    return overlaps;
  }
}
