import type { Sentence } from '../parser/sentences.ts';
import { isThing, isVerb, nounPhrase, prepositionOf } from './phrases.ts';
import type { Statement } from './statement.ts';

type Pair = Omit<Statement, 'subject'>;

/** The subject's own attribute and value: in "Hurricane Mona", the hurricane is Mona. */
function centralPairs(sentence: Sentence, subject: number | undefined): Pair[] {
  if (subject === undefined) return [];
  const name = [...sentence.dependents(subject, 'compound', 'flat'), subject].sort((a, b) => a - b);
  if (
    name.length !== 2 ||
    sentence.dependents(name[0], 'amod', 'compound').some((at) => at < name[0])
  )
    return [];
  const last = name[name.length - 1];
  return [
    {
      kind: 'central',
      predicate: sentence.phrase(name[0], last - 1),
      object: sentence.words[last].text,
    },
  ];
}

/** The root word is the attribute, and its objects and adjectives are the values. */
function rootPairs(sentence: Sentence): Pair[] {
  const { root, words } = sentence;
  const values = isVerb(sentence, root)
    ? sentence.dependents(root, 'obj').filter((at) => isThing(sentence, at))
    : sentence.dependents(root, 'amod').filter(() => !sentence.arcs[root].tag.startsWith('NNP'));
  return values.map((at) => ({
    kind: 'root',
    predicate: words[root].text,
    object: nounPhrase(sentence, at),
  }));
}

/** A word with its preposition is the attribute, and the preposition's object is the value. */
function prepositionalPairs(sentence: Sentence): Pair[] {
  return sentence.arcs.flatMap(({ head, relation }, at) => {
    const preposition = /^(?:obl|nmod$)/.test(relation) && prepositionOf(sentence, at);
    if (!preposition || preposition === 'of' || !isThing(sentence, at)) return [];
    const first = Math.min(head, ...sentence.dependents(head, 'compound'));
    const predicate = `${sentence.phrase(first, head)} ${preposition}`;
    return { kind: 'prepositional', predicate, object: nounPhrase(sentence, at) };
  });
}

/** The paper's CentralAV, RootAV and PrepAV (slide 12). */
export function textualPairs(sentence: Sentence): Statement[] {
  const subjects = sentence.dependents(sentence.root, 'nsubj', 'nsubj:pass');
  const head = subjects.find((at) => isThing(sentence, at));
  const subject = head === undefined ? '' : nounPhrase(sentence, head);
  return [
    ...centralPairs(sentence, head),
    ...rootPairs(sentence),
    ...prepositionalPairs(sentence),
  ].map((pair) => ({ ...pair, subject }));
}
