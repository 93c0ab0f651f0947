/** Something that is no longer as it was recorded. */
export interface Problem {
  part: 'source' | 'post' | 'label' | 'decision' | 'log' | 'database' | 'bundle' | 'result';
  /** One sentence that names what changed. */
  message: string;
}
