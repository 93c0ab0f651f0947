import { type Features, hashText, mix } from './hashed-model.ts';

/** Penn Treebank tags, with auxiliaries (AUX) and subordinators (SUB) set apart. */
export const TAGS =
  `NN NNS NNP NNPS VB VBD VBG VBN VBP VBZ AUX MD JJ JJR JJS RB RBR RBS RP CD DT PDT IN SUB TO CC PRP
  PRP$ POS EX WDT WP WRB UH SYM $ . , : HYPH -LRB- -RRB- QUOTE X`.split(/\s+/);

/** What the models see of a word, as hashes. */
export interface Form {
  word: number;
  shape: number;
  prefix: number;
  /** The last one to four letters. */
  endings: [number, number, number, number];
}

export function formOf(text: string): Form {
  const word = text.toLowerCase().replace(/\d+(?:,\d+)*/g, '0');
  const shape = text
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\d+/g, '0');
  const ending = (letters: number): number => hashText(word.slice(-letters));
  return {
    word: hashText(word),
    shape: hashText(shape),
    prefix: hashText(word.slice(0, 3)),
    endings: [ending(1), ending(2), ending(3), ending(4)],
  };
}

/** Stands for the words before and after a sentence. */
export const NO_FORM = formOf('');
export const NO_TAG = TAGS.length;

/** The features for tagging word `at`, given the tags of the words before it. */
export function tagFeatures(forms: Form[], tags: number[], at: number, into: Features): Features {
  const { word, shape, prefix, endings } = forms[at];
  const before = at > 0 ? forms[at - 1] : NO_FORM;
  const twoBefore = at > 1 ? forms[at - 2] : NO_FORM;
  const after = at + 1 < forms.length ? forms[at + 1] : NO_FORM;
  const twoAfter = at + 2 < forms.length ? forms[at + 2] : NO_FORM;
  const lastTag = at > 0 ? tags[at - 1] : NO_TAG;
  const tagBeforeLast = at > 1 ? tags[at - 2] : NO_TAG;

  into.clear().add(word).add(word, shape).add(prefix);
  into.add(endings[0], shape).add(endings[1]).add(endings[2]).add(endings[3]);
  into.add(before.shape, shape, after.shape, mix(twoBefore.shape, twoAfter.shape));
  into.add(lastTag, shape).add(lastTag, tagBeforeLast).add(lastTag, word).add(lastTag, endings[1]);
  into.add(before.word).add(twoBefore.word).add(before.word, word);
  into.add(after.word).add(twoAfter.word).add(after.word, word).add(after.word, endings[0]);
  return into.add(after.endings[1], after.shape);
}
