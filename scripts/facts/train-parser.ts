// Rebuilds resources/models/parser-*: npx tsx scripts/facts/train-parser.ts DATA_FOLDER
import { attachmentScores, type GoldWord, readTreebank } from '../../bench/eval/facts/treebanks.ts';
import { Features } from '../../core/facts/parser/hashed-model.ts';
import { Parser } from '../../core/facts/parser/parser.ts';
import { relationFeatures, RELATIONS } from '../../core/facts/parser/relations.ts';
import { type Form, formOf, tagFeatures, TAGS } from '../../core/facts/parser/tagger.ts';
import { Configuration, Move, moveFeatures, MOVES } from '../../core/facts/parser/transitions.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { clipped, inventHeadline, recased } from './headlines.ts';
import { Perceptron, toBytes, writeWeights } from './perceptron.ts';

const EPOCHS = { tags: 5, moves: 10, relations: 4 };
const BITS = { tags: 21, moves: 21, relations: 20 };
const INVENTED_HEADLINES = 1500;
const CLIPPED_SHARE = 0.35;
const FOLDS = 4;
/** How often training follows its own wrong move (Goldberg and Nivre 2013). */
const EXPLORATION = 0.9;

interface Example {
  words: GoldWord[];
  forms: Form[];
  /** A sentence and its clipped copy share a fold. */
  fold: number;
  /** From a tagger that has not seen the sentence, so that the parser learns its mistakes. */
  guessedTags: number[];
}

const random = seededRandom(1);
const features = new Features();
const untrained = new Int8Array();

function tagOf({ upos, xpos }: GoldWord): number {
  if (upos === 'AUX' && xpos !== 'MD') return TAGS.indexOf('AUX');
  if (upos === 'SCONJ') return TAGS.indexOf('SUB');
  if (xpos === '``' || xpos === "''") return TAGS.indexOf('QUOTE');
  return TAGS.indexOf(TAGS.includes(xpos) ? xpos : 'X');
}

function relationOf({ relation }: GoldWord): number {
  const known = RELATIONS.includes(relation) ? relation : relation.split(':')[0];
  return Math.max(0, RELATIONS.indexOf(known));
}

function* passes(examples: Example[], epochs: number): Generator<[Example, number]> {
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffle([...examples], random)) yield [example, epoch];
  }
}

function trainTagger(examples: Example[]): Int8Array {
  const model = new Perceptron(BITS.tags, TAGS.length);
  for (const [{ words, forms }] of passes(examples, EPOCHS.tags)) {
    const tags: number[] = [];
    words.forEach((word, at) => {
      const gold = tagOf(word);
      tagFeatures(forms, tags, at, features);
      tags.push(model.learn(features, (tag) => Number(tag !== gold)).guess);
    });
  }
  return toBytes(model.averaged());
}

/** The dynamic oracle: how many right arcs a move would put out of reach. */
function costOf(state: Configuration, heads: number[], move: number): number {
  if (!state.allows(move)) return Infinity;
  const { stack, next } = state;
  const top = state.fromTop(0);
  if (move === Move.shift) {
    const lostHead = heads[next] !== top && stack.includes(heads[next]);
    return Number(lostHead) + stack.filter((word) => heads[word] === next).length;
  }
  const lostDependents = heads.filter((head, word) => word >= next && head === top).length;
  const lostHead =
    move === Move.left ? heads[top] > next || heads[top] === state.fromTop(1) : heads[top] >= next;
  return lostDependents + Number(lostHead);
}

function trainMoves(examples: Example[]): Int8Array {
  const model = new Perceptron(BITS.moves, MOVES);
  for (const [{ words, forms, guessedTags }, epoch] of passes(examples, EPOCHS.moves)) {
    const state = new Configuration(forms, guessedTags);
    const heads = words.map(({ head }) => (head < 0 ? state.root : head));
    while (!state.isDone) {
      moveFeatures(state, features);
      const { guess, right } = model.learn(features, (move) => costOf(state, heads, move));
      state.apply(epoch > 0 && random() < EXPLORATION ? guess : right);
    }
  }
  return toBytes(model.averaged());
}

/** Learns to name the arcs that the parser gets right, in the trees that it really builds. */
function trainRelations(examples: Example[], parser: Parser): Int8Array {
  const model = new Perceptron(BITS.relations, RELATIONS.length);
  for (const [{ words, forms, guessedTags }] of passes(examples, EPOCHS.relations)) {
    const tree = parser.attach(forms, guessedTags);
    words.forEach((word, at) => {
      if (tree.heads[at] !== word.head) return;
      const gold = relationOf(word);
      model.learn(relationFeatures(tree, forms, at, features), (label) => Number(label !== gold));
    });
  }
  return toBytes(model.averaged());
}

function examplesOf(treebank: GoldWord[][]): Example[] {
  const headlines = Array.from({ length: INVENTED_HEADLINES }, () =>
    recased(inventHeadline(random), random),
  );
  const versions = treebank.map((sentence) =>
    random() < CLIPPED_SHARE ? [sentence, recased(clipped(sentence), random)] : [sentence],
  );
  return [...versions, ...headlines.map((headline) => [headline])].flatMap((sentences, index) =>
    sentences.map((words) => ({
      words,
      forms: words.map(({ text }) => formOf(text)),
      fold: index % FOLDS,
      guessedTags: [],
    })),
  );
}

const data = process.argv[2] ?? '../shared/data';
const examples = examplesOf(readTreebank(data, 'ud-ewt/en_ewt-ud-train.rebuilt.conllu'));
for (let fold = 0; fold < FOLDS; fold++) {
  const tags = trainTagger(examples.filter((example) => example.fold !== fold));
  const tagger = new Parser({ tags, moves: untrained, relations: untrained });
  for (const example of examples) {
    if (example.fold === fold) example.guessedTags = tagger.tag(example.forms);
  }
}
const tags = trainTagger(examples);
const moves = trainMoves(examples);
const relations = trainRelations(examples, new Parser({ tags, moves, relations: untrained }));
const weights = { tags, moves, relations };
for (const [part, bytes] of Object.entries(weights)) writeWeights(`parser-${part}`, bytes);
const development = readTreebank(data, 'ud-ewt/en_ewt-ud-dev.conllu');
console.log('Development set:', attachmentScores(new Parser(weights), development));
