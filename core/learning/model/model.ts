import type { FeatureSet } from '../../present/models/choices.ts';
import type { ModelCard } from './card.ts';
import type { Classifier } from '../learners/classifier.ts';

/** What the papers' feature sets know about words, beyond the training posts. */
export interface WordKnowledge {
  lexicon?: [term: string, score: number][];
  clusters?: [lemma: string, cluster: number][];
  vectors?: [lemma: string, vector: number[]][];
}

/** A trained classifier with all that it needs to read posts. It is keyed by strings, not ids. */
export interface Model {
  card: ModelCard;
  labels: string[];
  features: FeatureSet;
  knowledge: WordKnowledge;
  /** The name of each of the classifier's columns. */
  names: string[];
  /** The softmax of its scores gives the labels' probabilities. */
  classifier: Classifier;
  /** The stems that it met in training. */
  vocabulary: string[];
  /** If there are any, a post with none of them in its words is all but denied the first label. */
  cues: string[];
}
