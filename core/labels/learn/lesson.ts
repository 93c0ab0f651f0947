import { type Corpus, corpusOf } from '../../text/corpus.ts';
import type { PoolTexts } from '../queue/pool.ts';
import type { Evidence } from './examples.ts';
import type { DatedPosts } from './features/context.ts';
import type { Example } from './ranker.ts';

/** All that a ranker learns from. */
export interface Lesson<P> {
  pool: P;
  evidence: Evidence;
  /** Those of the label sought. */
  criteria: string;
}

/** The pool's posts, followed by the labels' criteria as undated ones. */
export function poolCorpus({
  texts,
  time,
  criteria,
}: Pick<PoolTexts, 'texts' | 'time' | 'criteria'>): Corpus & DatedPosts {
  const corpus = corpusOf([...texts, ...criteria]);
  return { ...corpus, time: new Float64Array(corpus.size).map((_, row) => time[row] ?? NaN) };
}

export function criteriaAsExample({
  pool,
  criteria,
}: Lesson<Pick<PoolTexts, 'seq' | 'criteria'>>): Example[] {
  const place = pool.criteria.indexOf(criteria);
  return place < 0 ? [] : [{ row: pool.seq.length + place, sought: true }];
}
