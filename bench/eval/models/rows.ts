import type { LabelledPosts } from '../../../core/learning/training/labelled.ts';
import { corpusOf } from '../../../core/text/corpus.ts';
import type { Example } from '../../../scripts/models/examples.ts';
import type { Row } from '../suite.ts';

export type Rows = (data: string) => Iterable<Row>;

export function against(target: number, ours: number): Pick<Row, 'ours' | 'target' | 'met'> {
  return { ours, target, met: ours >= target };
}

export function postsOf(examples: Example[], labels: string[]): LabelledPosts {
  const truth = examples.map(({ label }) => labels.indexOf(label));
  return { corpus: corpusOf(examples.map(({ text }) => text)), labels, truth };
}
