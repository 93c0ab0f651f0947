/** The figures about models that screens, commands and reports show. */

export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
  /** How many posts truly have this label. */
  support: number;
}

/** Means leave out the classes that no post truly has. "Weighted" is by support. */
export interface Metrics {
  accuracy: number;
  balancedAccuracy: number;
  macroF1: number;
  weightedF1: number;
  weightedPrecision: number;
  classes: ClassScores[];
  /** `confusion[truth][predicted]`. */
  confusion: number[][];
}

/** A mean, with the sample standard deviation. */
export interface Spread {
  mean: number;
  deviation: number;
}

export interface ThresholdPoint {
  /** Posts are counted when their probability of the label is at least this. */
  threshold: number;
  precision: number;
  recall: number;
  posts: number;
}

export interface ReliabilityBin {
  /** The mean probability of the chosen label, and how often that label was right. */
  claimed: number;
  right: number;
  posts: number;
}

export interface LabelOverTime {
  label: string;
  query: string;
  /** Undated posts included. */
  posts: number;
  /** For each bar. */
  counts: number[];
}

export interface PredictionsOverTime {
  /** Bar `i` starts at `start + i * width`. */
  start: number;
  width: number;
  /** Unfamiliar posts are not among these, but counted apart. */
  labels: LabelOverTime[];
  unfamiliar: LabelOverTime;
  stale: boolean;
}

export interface LearningCurve {
  name: string;
  /** The score on held-out posts after training on so many labels, over several splits. */
  points: (Spread & { labels: number })[];
}
