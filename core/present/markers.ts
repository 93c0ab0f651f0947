import type { Marker } from './chart.ts';

export type Span = [from: number, to: number];

/** A moment's name, which stands level above the data. */
export interface Caption {
  marker: Marker;
  /** From 0, nearest to the data. */
  row: number;
  align: 'left' | 'center' | 'right';
}

export const CAPTION_FONT_SIZE = 10;
export const CAPTION_ROW_HEIGHT = 12;
const MOST_CAPTION_ROWS = 3;
/** About how many letters of a caption fit along a chart's axis. */
const LETTERS_ACROSS = 105;
/** Shading more of a chart than this would grey it out, and so long a gap shows by itself. */
const MOST_SHADED = 0.6;

/** Markers outside the data would stretch the axis. */
export function momentsWithin(markers: Marker[], [from, to]: Span): Marker[] {
  return markers.filter(
    (marker) => marker.to === undefined && marker.at >= from && marker.at <= to,
  );
}

/** The stretches to shade, cut to the axis. */
export function stretchesWithin(markers: Marker[], [from, to]: Span): (Marker & { to: number })[] {
  return markers
    .map((marker) => ({
      ...marker,
      at: Math.max(marker.at, from),
      to: Math.min(marker.to ?? -Infinity, to),
    }))
    .filter((stretch) => stretch.to > stretch.at)
    .filter((stretch) => stretch.to - stretch.at <= MOST_SHADED * (to - from));
}

/** The letters that a caption takes up along the axis. Near an end it turns inwards. */
function roomFor({ at, label }: Marker, [from, to]: Span): { align: Caption['align']; room: Span } {
  const place = (LETTERS_ACROSS * (at - from)) / (to - from || 1);
  const width = label.length + 1;
  if (place < width / 2) return { align: 'left', room: [place, place + width] };
  if (place > LETTERS_ACROSS - width / 2) return { align: 'right', room: [place - width, place] };
  return { align: 'center', room: [place - width / 2, place + width / 2] };
}

/**
 * Gives each caption the lowest row with room, in the order listed. One that finds none, or that
 * would run into the same name, is left out.
 */
export function captionsOf(moments: Marker[], span: Span): Caption[] {
  const placed: (Caption & { room: Span })[] = [];
  for (const marker of moments.filter(({ label }) => label !== '')) {
    const { align, room } = roomFor(marker, span);
    const near = placed.filter((other) => other.room[0] < room[1] && room[0] < other.room[1]);
    if (near.some((other) => other.marker.label === marker.label)) continue;
    let row = 0;
    while (near.some((other) => other.row === row)) row++;
    if (row < MOST_CAPTION_ROWS) placed.push({ marker, row, align, room });
  }
  return placed;
}

/** The height in pixels that the captions need. */
export function heightOf(captions: Caption[]): number {
  return CAPTION_ROW_HEIGHT * Math.max(0, ...captions.map(({ row }) => row + 1));
}
