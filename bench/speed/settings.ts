export interface BenchSettings {
  /** The labelled data sets, whose words the generated posts use. */
  data: string;
  posts: number;
  seed: number;
  rounds: number;
  /** A Python with pandas, NLTK and scikit-learn. */
  python: string;
  /** The commands to time, if not all. */
  only?: string[];
  /** The peer's script. */
  peer: string;
}
