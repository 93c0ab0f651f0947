import type { Sentence } from '../parser/sentences.ts';
import { isThing, isVerb, nounPhrase, prepositionOf, withConjuncts } from './phrases.ts';
import type { Statement } from './statement.ts';

/** Auxiliaries and adverbs that change what a predicate claims. */
const QUALIFIERS = /^(?:do|does|did|not|n't|never|may|might|could|will|would|should|must)$/;

/** A predicate's own subject, or that of the verb it continues, or the noun that it describes. */
function subjectOf(sentence: Sentence, predicate: number): number | undefined {
  const [own] = sentence.dependents(predicate, 'nsubj', 'nsubj:pass');
  const { head, relation } = sentence.arcs[predicate];
  if (own !== undefined && !sentence.arcs[own].tag.startsWith('W')) return own;
  if (relation === 'acl') return head;
  if (!['conj', 'xcomp', 'advcl'].includes(relation)) return undefined;
  const [object] = relation === 'xcomp' ? sentence.dependents(head, 'obj') : [];
  return object ?? subjectOf(sentence, head);
}

/** "does not close", "struggles to contain", "knocks out". */
function verbPhrase(sentence: Sentence, verb: number): string {
  const lowers = (...relations: string[]): string[] =>
    sentence.dependents(verb, ...relations).map((at) => sentence.words[at].lower);
  const { head, relation } = sentence.arcs[verb];
  const qualifiers = lowers('aux', 'advmod').filter((word) => QUALIFIERS.test(word));
  const copula = lowers('cop');
  const core =
    copula.length > 0 ? [...copula, ...qualifiers] : [...qualifiers, sentence.words[verb].lower];
  const isChained = relation === 'xcomp' && sentence.dependents(head, 'obj').length === 0;
  const lead = [
    ...(isChained ? [verbPhrase(sentence, head)] : []),
    ...lowers('mark').filter((mark) => mark === 'to'),
  ];
  return [...lead, ...core, ...lowers('compound:prt')].join(' ').replace("n't", 'not');
}

/** What a predicate bears on, each with the preposition that leads to it. */
function objectsOf(sentence: Sentence, predicate: number): { at: number; preposition?: string }[] {
  const isCopular = sentence.dependents(predicate, 'cop').length > 0;
  const heads = isCopular ? [predicate] : sentence.dependents(predicate, 'obj', 'obl', 'obl:agent');
  return heads.flatMap((head) => {
    const preposition = prepositionOf(sentence, head);
    if (!preposition && sentence.arcs[head].relation === 'obl') return [];
    const things = withConjuncts(sentence, head).filter(
      (at) => at === predicate || isThing(sentence, at),
    );
    return things.map((at) => ({ at, preposition }));
  });
}

/** With no subject, the root stands in for one (slide 14): "Flood warning for Lismore". */
function verblessTriplets(sentence: Sentence): Statement[] {
  const { root } = sentence;
  if (!isThing(sentence, root) || sentence.dependents(root, 'cop', 'nsubj').length > 0) return [];
  return sentence.dependents(root, 'nmod').flatMap((at) => {
    const predicate = prepositionOf(sentence, at);
    if (!predicate || predicate === 'of' || !isThing(sentence, at)) return [];
    return {
      kind: 'triplet',
      subject: nounPhrase(sentence, root),
      predicate,
      object: nounPhrase(sentence, at),
    };
  });
}

/** Subjects and objects, matched by the verbs that they share (slides 13 and 14). */
export function triplets(sentence: Sentence): Statement[] {
  const found = sentence.arcs.flatMap((_, verb): Statement[] => {
    if (!isVerb(sentence, verb) && sentence.dependents(verb, 'cop').length === 0) return [];
    const head = subjectOf(sentence, verb);
    if (head === undefined || !isThing(sentence, head)) return [];
    return objectsOf(sentence, verb).map(({ at, preposition = '' }) => ({
      kind: 'triplet',
      subject: nounPhrase(sentence, head),
      predicate: `${verbPhrase(sentence, verb)} ${preposition}`.trim(),
      object: nounPhrase(sentence, at),
    }));
  });
  return [...found, ...verblessTriplets(sentence)];
}
