import type { Colour, Marker } from '../chart.ts';

export const OFFICIAL_KINDS = ['warning', 'impact', 'all-clear', 'other'] as const;
export type OfficialKind = (typeof OFFICIAL_KINDS)[number];

/** A moment on the official timeline. */
export interface OfficialEntry {
  id: number;
  time: number;
  kind: OfficialKind;
  label: string;
  /** The time is only an upper bound, as when a warning is known from a retweet alone. */
  noLaterThan: boolean;
  /** The `seq` of the post that the entry was taken from. */
  post: number | null;
}

export const KIND_TITLES: Record<OfficialKind, string> = {
  warning: 'Warning',
  impact: 'Impact',
  'all-clear': 'All-clear',
  other: 'Other',
};

const KIND_COLOURS: Record<OfficialKind, Colour> = {
  warning: 'indigo',
  impact: 'pink',
  'all-clear': 'teal',
  other: 'grey',
};

/** A longer label would crowd out the others. */
const LONGEST_MARKER = 16;

export function officialMarkers(entries: OfficialEntry[]): Marker[] {
  return entries.map(({ time, kind, label, noLaterThan }) => {
    const name = label && label.length <= LONGEST_MARKER ? label : KIND_TITLES[kind];
    return {
      label: noLaterThan ? `${name} (no later than)` : name,
      at: time,
      colour: KIND_COLOURS[kind],
    };
  });
}
