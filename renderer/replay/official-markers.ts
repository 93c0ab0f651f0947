import type { Marker } from '../../core/present/chart.ts';

const NONE: Marker[] = [];

/** The official timeline, which overlays every chart of time. */
export function useOfficialMarkers(): Marker[] {
  return NONE;
}
