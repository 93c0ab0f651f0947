import { corpusOf, tokensAt } from '../../text/corpus.ts';
import { tokenSpans } from '../../text/tokeniser.ts';
import type { Model } from './model.ts';
import { Scorer } from './score.ts';

export interface WordEffect {
  /** A token, or a mark of style such as `<question>`. */
  word: string;
  /** How far the log-odds of the label fall when the word is taken out. Below 0, it argues against. */
  effect: number;
  /** Where it stands in the text, in UTF-16 units. */
  places: { start: number; end: number }[];
}

export interface Explanation {
  label: string;
  probabilities: { label: string; probability: number }[];
  unfamiliar: boolean;
  /** The strongest first. */
  words: WordEffect[];
}

const LEAST_EFFECT = 0.05;
const MOST_WORDS = 8;
/** Bounds the work for a very long post. */
const MOST_TRIED = 300;

/** Explains any kind of model in the same way: by scoring the post again without each word. */
export function explainText(model: Model, text: string): Explanation {
  const { tokens, terms } = corpusOf([text]);
  const whole = Array.from(tokensAt(tokens, 0));
  const ids = [...new Set(whole)].slice(0, MOST_TRIED);
  const variants = [whole, ...ids.map((id) => whole.filter((other) => other !== id))];
  let end = 0;
  const offsets = Uint32Array.from([0, ...variants.map(({ length }) => (end += length))]);
  const values = Uint32Array.from(variants.flat());
  const { labels, predicted, probabilities, unfamiliar } = new Scorer(model, terms).predict({
    offsets,
    values,
  });

  const [chosen] = predicted;
  const logOdds = (variant: number): number => {
    const own = probabilities.subarray(variant * labels.length, (variant + 1) * labels.length);
    const rest = own.reduce((sum, share, k) => (k === chosen ? sum : sum + share), 0);
    return Math.log((own[chosen] + Number.EPSILON) / (rest + Number.EPSILON));
  };
  const spans = tokenSpans(text);
  const words = ids
    .map((id, at) => ({
      word: terms.words[id],
      effect: logOdds(0) - logOdds(at + 1),
      places: spans
        .filter(({ word }) => word === terms.words[id])
        .map(({ start, end }) => ({ start, end })),
    }))
    .filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  return {
    label: labels[chosen],
    probabilities: labels.map((label, k) => ({ label, probability: probabilities[k] })),
    unfamiliar: unfamiliar[0] === 1,
    words: words.slice(0, MOST_WORDS),
  };
}
