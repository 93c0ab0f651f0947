export interface BenchSettings {
  /** The labelled data sets, whose words the generated posts use. */
  data: string;
  posts: number;
  seed: number;
  rounds: number;
  /** A Python with pandas, NLTK and scikit-learn. */
  python: string;
  /** A case to serve, in place of one made from generated posts. The commands benchmark makes it. */
  case?: string;
  /** The commands, screens or jobs to time, if not all. */
  only?: string[];
  /** The peer's script. */
  peer: string;
}
