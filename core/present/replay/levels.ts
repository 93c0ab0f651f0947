/** The paper's alert colours, from lowest to highest. */
export const LEVELS = ['green', 'blue', 'purple', 'yellow', 'orange', 'red'] as const;
export type Level = (typeof LEVELS)[number];

/**
 * The chance of so many voices in an ordinary window, at which each level begins. The paper gives
 * no thresholds: these are the normal tails from 3 to 5 standard deviations, in steps of 0.4.
 */
export const LEVEL_CHANCES: Record<Level, number> = {
  green: 1.3e-3,
  blue: 3.4e-4,
  purple: 7.2e-5,
  yellow: 1.3e-5,
  orange: 2.1e-6,
  red: 2.9e-7,
};

export function rankOf(level: Level): number {
  return LEVELS.indexOf(level);
}

export function reaches(level: Level, least: Level): boolean {
  return rankOf(level) >= rankOf(least);
}

export function higherOf(one: Level, other: Level): Level {
  return reaches(one, other) ? one : other;
}

/** The level of a surprise, which is −log10 of a chance. */
export function levelOf(surprise: number): Level | undefined {
  return LEVELS.findLast((level) => surprise >= -Math.log10(LEVEL_CHANCES[level]));
}
