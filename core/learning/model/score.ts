import type { Corpus } from '../../text/corpus.ts';
import { type AnyTerms, isPacked, TermReader, unpackTerms } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { kindOf } from '../../text/words.ts';
import { isWordy } from '../features/word-parts.ts';
import { describePosts } from '../features/sets.ts';
import { scoreRows, softmax, winners } from '../learners/classifier.ts';
import { FoldedScorer } from './folded.ts';
import type { Model } from './model.ts';

export interface Predictions {
  labels: string[];
  /** Each post's label, as its place in `labels`. */
  predicted: Uint8Array;
  /** Post `i`'s probability of label `k` is at `i * labels.length + k`. */
  probabilities: Float32Array;
  /** 1 for a post with no words, or made mostly of words that the model never met. */
  unfamiliar: Uint8Array;
}

/** Divides the odds of the first label by about 400 for a post with none of the model's cues. */
const NO_CUE_PENALTY = 6;

const Trait = { wordy: 1, known: 2, cue: 4, examined: 8 };

/** Scores posts that share a vocabulary. Work done for one batch is kept for the next. */
export class Scorer {
  private readonly folded?: FoldedScorer;
  private readonly known: Set<string>;
  private readonly reader: TermReader;
  private readonly traits: Uint8Array;

  constructor(
    private readonly model: Model,
    private readonly terms: AnyTerms,
  ) {
    const { features, names, classifier } = model;
    if (features === 'afterword' && classifier.kind === 'linear') {
      this.folded = new FoldedScorer(names, classifier, terms);
    }
    this.known = new Set(model.vocabulary);
    this.reader = new TermReader(terms);
    this.traits = new Uint8Array(this.reader.size);
  }

  /** The labels' scores, whose softmax is their probabilities. */
  scores(tokens: TokenLists): Float32Array {
    if (this.folded) return this.folded.score(tokens);
    const terms = isPacked(this.terms) ? unpackTerms(this.terms, tokens.values) : this.terms;
    const posts = { size: tokens.offsets.length - 1, tokens, terms };
    const { classifier, features, knowledge, names } = this.model;
    return scoreRows(classifier, describePosts(features, posts, knowledge, names).rows);
  }

  predict(tokens: TokenLists): Predictions {
    const { labels, cues } = this.model;
    const { offsets, values } = tokens;
    const { traits } = this;
    const scores = this.scores(tokens);
    const unfamiliar = new Uint8Array(offsets.length - 1);
    for (let row = 0; row < unfamiliar.length; row++) {
      let words = 0;
      let known = 0;
      let all = 0;
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        const own = traits[values[at]] || this.examine(values[at]);
        words += own & Trait.wordy;
        known += own & Trait.known;
        all |= own;
      }
      // The bit of a known word counts double, so this asks whether they are under half.
      if (words === 0 || known < words) unfamiliar[row] = 1;
      if (cues.length > 0 && !(all & Trait.cue)) scores[row * labels.length] -= NO_CUE_PENALTY;
    }
    const probabilities = softmax(scores, labels.length);
    return { labels, predicted: winners(probabilities, labels.length), probabilities, unfamiliar };
  }

  private examine(id: number): number {
    const word = this.reader.word(id);
    let traits = Trait.examined;
    if (isWordy(kindOf(word))) {
      traits |= Trait.wordy;
      if (this.known.has(this.reader.stem(id, word))) traits |= Trait.known;
      if (this.model.cues.some((cue) => word.includes(cue))) traits |= Trait.cue;
    }
    return (this.traits[id] = traits);
  }
}

export function scoreCorpus(model: Model, corpus: Pick<Corpus, 'tokens' | 'terms'>): Predictions {
  return new Scorer(model, corpus.terms).predict(corpus.tokens);
}
