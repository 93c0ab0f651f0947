import type { Features } from './hashed-model.ts';
import type { Form } from './tagger.ts';
import type { Configuration } from './transitions.ts';

/** Universal Dependencies relations, with the subtypes that the extractors use. */
export const RELATIONS =
  `dep root nsubj nsubj:pass csubj obj iobj obl obl:agent nmod nmod:poss amod nummod compound
  compound:prt flat fixed appos det case mark cc conj aux aux:pass cop advmod advcl acl xcomp ccomp
  parataxis list discourse vocative expl punct`.split(/\s+/);

const FAR = 4;

/** The features for naming the arc into word `at`, once the whole tree is known. */
export function relationFeatures(
  tree: Configuration,
  forms: Form[],
  at: number,
  into: Features,
): Features {
  const { words: w, tags: t, heads, leftmost, rightmost, secondLeft, none } = tree;
  const head = heads[at];
  const side = Math.sign(at - head);
  const distance = side * Math.min(Math.abs(at - head), FAR);
  const first = leftmost[at];
  const beforeHead = head > 0 ? head - 1 : none;

  into.clear().add(t[at], side).add(w[at], side).add(w[at], t[head], side);
  into.add(t[at], t[head], side).add(t[at], t[head], distance).add(t[at], w[head], side);
  into.add(w[at], w[head]).add(t[at], forms[at].shape, t[head], side);
  into.add(t[first], t[at], t[head], side).add(w[first], t[head], side).add(w[first], t[at]);
  into.add(t[first], t[secondLeft[at]], t[at], side).add(w[secondLeft[at]], side);
  into.add(t[at], t[rightmost[at]], side).add(t[at], t[head], t[leftmost[head]], side);
  into.add(t[at], w[beforeHead], t[head], side).add(t[at], t[head], t[heads[head]], side);
  return into.add(t[at > 0 ? at - 1 : none], t[at], t[at + 1], side);
}
