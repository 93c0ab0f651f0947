import { type Colour, COLOURS } from '../../core/present/chart.ts';

/** Text stays legible on this much colour, in light and in dark. */
const DEEPEST_PERCENT = 22;

/** A background that deepens with `share`, from 0 to 1. */
export function shade(share: number, colour: Colour): string {
  return `color-mix(in srgb, ${COLOURS[colour]} ${DEEPEST_PERCENT * Math.sqrt(share)}%, transparent)`;
}
