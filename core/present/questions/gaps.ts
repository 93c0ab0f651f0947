import type { Marker } from '../chart.ts';
import { countOf, formatDuration, formatTime, MINUTE } from '../format.ts';
import type { Selection } from '../selection.ts';

/** A stretch in which the archive lacks posts that were probably made. */
export interface Gap {
  start: number;
  end: number;
  /**
   * `silence`: no posts at all. `mix`: one kind of post stopped while others went on. `limit`: the
   * platform told the collector that it was holding posts back. `declared`: the analyst says so.
   */
  kind: 'silence' | 'mix' | 'limit' | 'declared';
  /** About how many posts are lacking, where that can be estimated. */
  missing: number | null;
  /** How many posts of the lacking kind were collected in it, and have been excluded. */
  excluded?: number;
  /** For `mix`, the words whose posts stopped. */
  words?: string[];
  /** For `declared`, the analyst's ruling and note. */
  ruling?: number;
  note?: string;
}

const WORDS_NAMED = 3;

export const GAP_NAMES: Record<Gap['kind'], string> = {
  silence: 'Silence',
  mix: 'Partial outage',
  limit: 'Rate limit',
  declared: 'Declared outage',
};

/** "30 Oct 2012, 05:31 to 14:02 (8 h 31 min)". The caller names the zone. */
export function describeStretch({ start, end }: Pick<Gap, 'start' | 'end'>, zone: string): string {
  const sameDay = formatTime(start, zone, 'day') === formatTime(end, zone, 'day');
  const until = formatTime(end, zone, sameDay ? 'clock' : 'minute');
  return `${formatTime(start, zone)} to ${until} (${formatDuration(Math.round((end - start) / MINUTE) * MINUTE)})`;
}

/** Why a stretch counts as a gap, as a sentence. */
export function explainGap({ kind, missing, excluded, words = [], note }: Gap): string {
  const count = missing ?? 0;
  const rounded = countOf(Number(count.toPrecision(2)), 'post');
  const named = words.slice(0, WORDS_NAMED).map((word) => `“${word}”`);
  return {
    silence: excluded
      ? `Nothing but ${countOf(excluded, 'excluded post')} was collected, and about ${rounded} seem to be missing.`
      : `Nothing was collected, where the earlier rate predicts about ${rounded}.`,
    mix: `Posts with ${named.join(' or ')} all but stop while others go on; at least ${rounded} seem to be missing.`,
    limit: `The platform reported holding back ${countOf(count, 'post')}.`,
    declared: `The collection was down, by the analyst’s account${note ? `: ${note}` : '.'}`,
  }[kind];
}

/** Gaps as shaded stretches for a chart of time. */
export function gapMarkers(gaps: Gap[]): Marker[] {
  return gaps.map(({ start, end }) => ({ label: 'Gap', at: start, to: end, colour: 'grey' }));
}

/** A gap with half its length on each side, where the change can be seen. */
export function gapSurroundings({ start, end }: Gap): Selection {
  const margin = (end - start) / 2;
  const from = Math.floor((start - margin) / MINUTE) * MINUTE;
  return { query: '', from, to: Math.ceil((end + margin) / MINUTE) * MINUTE };
}

/** The `most` longest gaps, still in order of time. */
export function longestGaps(gaps: Gap[], most: number): Gap[] {
  const longest = gaps.toSorted((a, b) => b.end - b.start - (a.end - a.start)).slice(0, most);
  return longest.sort((a, b) => a.start - b.start);
}
