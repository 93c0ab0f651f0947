import { WrongUsage } from '../../errors.ts';
import { formatNumber } from '../../present/format.ts';
import { formatCell, type ResultCell } from '../../present/models/results.ts';
import { measure } from '../evaluation/metrics.ts';
import { foldsOf } from '../evaluation/validation.ts';
import { winners } from '../learners/classifier.ts';
import { UNLABELLED } from '../training/labelled.ts';
import { preparePosts } from '../training/prepare.ts';
import { scoreFitted, type Trainer } from '../training/trainer.ts';
import type { Experiment } from './experiment.ts';

/** A tested post: its true class and each layer's guess. The last class is "not informative". */
interface Outcome {
  truth: number;
  passed: boolean;
  type: number;
}

function scored(title: string, pairs: number[][], classes: number): ResultCell[] {
  const [truth, guesses] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const { accuracy, weightedF1, macroF1 } = measure(truth, guesses, classes);
  return [title, formatNumber(pairs.length), accuracy, weightedF1, macroF1];
}

/** Win and Aung's two layers on the same folds: informative or not, and then the type. */
export const twoLayers: Experiment = ({ posts, originals, recipe, request, trainer, progress }) => {
  const { second } = request;
  if (!second || recipe.informative === undefined) {
    throw new WrongUsage('Two layers need the first task’s informative label, and a second task.');
  }
  const informative = originals.map(({ label }) => label === recipe.informative);
  const passing = new Set(originals.filter((_, row) => informative[row]).map(({ seq }) => seq));
  const typed = preparePosts({
    ...second,
    posts: second.posts.filter(({ seq }) => passing.has(seq)),
  });
  const types = typed.posts.labels;
  const typeOf = new Map(typed.originals.map(({ seq }, row) => [seq, typed.posts.truth[row]]));
  const layer = (task: string, labels: string[], truth: number[]): Trainer =>
    trainer({ ...recipe, informative: undefined }, task, { ...posts, labels, truth });
  const first = layer(
    'informative',
    ['informative', 'other'],
    informative.map((is) => Number(!is)),
  );
  const typeTruth = originals.map(({ seq }) => typeOf.get(seq) ?? UNLABELLED);
  const then = layer(second.task, types, typeTruth);

  const none = types.length;
  const outcomes = foldsOf(posts, recipe.seed).flatMap(({ train, test }, fold, folds) => {
    progress('Testing both layers', fold / folds.length);
    const typedTrain = train.filter((row) => typeTruth[row] !== UNLABELLED);
    const sides = winners(scoreFitted(first.fit(train), test), 2);
    const guessed = winners(scoreFitted(then.fit(typedTrain), test), types.length);
    return test.map((row, at): Outcome => ({
      truth: informative[row] ? typeTruth[row] : none,
      passed: sides[at] === 0,
      type: guessed[at],
    }));
  });
  const known = outcomes.filter(({ truth }) => truth !== UNLABELLED);
  const firstPairs = outcomes.map(({ truth, passed }) => [Number(truth !== none), Number(passed)]);
  const secondPairs = known
    .filter(({ truth }) => truth !== none)
    .map(({ truth, type }) => [truth, type]);
  const bothPairs = known.map(({ truth, passed, type }) => [truth, passed ? type : none]);
  const rows = [
    scored('First: informative or not', firstPairs, 2),
    scored('Second: the type of truly informative posts', secondPairs, none),
    scored('Both in turn', bothPairs, none + 1),
  ];
  return {
    reading: `With both layers in turn, ${formatCell(rows[2][2])} of the posts end up rightly typed or rightly set aside.`,
    tables: [
      {
        title: 'Two layers',
        columns: ['Layer', 'Posts', 'Accuracy', 'Weighted F1', 'Macro F1'],
        rows,
      },
    ],
  };
};
