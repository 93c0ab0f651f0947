import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Option, program } from 'commander';
import SVM from 'ml-svm';
import Papa from 'papaparse';
import { stratifiedOrder } from '../core/learning/evaluation/folds.ts';
import { measure } from '../core/learning/evaluation/metrics.ts';
import { searchFeatures } from '../core/learning/experiments/power.ts';
import { groupOf, powerTable } from '../core/learning/features/power.ts';
import { predictRows } from '../core/learning/learners/classifier.ts';
import { denseRows, indices, pickRows } from '../core/learning/learners/rows.ts';
import { linearSvm } from '../core/learning/learners/svm.ts';
import { seededRandom } from '../core/random.ts';
import type { Example } from '../scripts/models/examples.ts';
import { postsOf } from './eval/models/rows.ts';
import { examplesFor, TWO_CLASSES } from './eval/models/win-aung-setting.ts';
import { withScratch } from './eval/suite.ts';

/** The size of the set of Power et al., which was half positive. */
const POSTS = 794;
const ROUNDS = 5;

function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const start = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

function evenSample(data: string, size: number): Example[] {
  const all = examplesFor(TWO_CLASSES, data);
  const truth = all.map(({ label }) => TWO_CLASSES.labels.indexOf(label));
  const order = stratifiedOrder(indices(all.length), truth, 1);
  const sides = [0, 1].map((k) => order.filter((row) => truth[row] === k));
  return indices(size).map((at) => all[sides[at % 2][at >> 1]]);
}

/** Both solvers on the same unigram rows. ml-svm has its own defaults, less the whitening. */
function compareSolvers(data: string): void {
  const { corpus, truth } = postsOf(evenSample(data, 2 * POSTS), TWO_CLASSES.labels);
  const trained = indices(POSTS);
  const unseen = trained.map((row) => row + POSTS);
  const seen = powerTable(postsOf(evenSample(data, POSTS), TWO_CLASSES.labels).corpus).names;
  const { rows } = powerTable(
    corpus,
    seen.filter((name) => groupOf(name) === 'unigrams'),
  );
  const examples = { rows: pickRows(rows, trained), labels: truth.slice(0, POSTS), classes: 2 };
  const tested = pickRows(rows, unseen);

  const runs = indices(ROUNDS).map(() => timed(() => linearSvm(examples)));
  const ours = runs.sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1];
  const columns = indices(rows.width);
  const dense = denseRows(examples.rows, columns);
  const solver = new SVM({ C: 1, kernel: 'linear', whitening: false, random: seededRandom(1) });
  const signs = examples.labels.map((k) => (k === 0 ? 1 : -1));
  const theirs = timed(() => solver.train(dense, signs));

  const guesses = [
    predictRows(ours.result, tested),
    solver.predict(denseRows(tested, columns)).map((sign) => Number(sign < 0)),
  ];
  const [own, other] = guesses.map((each) =>
    measure(truth.slice(POSTS), each, 2).accuracy.toFixed(3),
  );
  const ratio = Math.round(theirs.seconds / ours.seconds);
  console.log(
    `SVM on ${POSTS} posts: ours ${ours.seconds.toFixed(4)} s, ml-svm ${theirs.seconds.toFixed(1)} s, ${ratio} times as fast`,
  );
  console.log(`  Accuracy on ${POSTS} other posts: ours ${own}, ml-svm ${other}`);
}

/** Each side is timed from the texts to the ranking, without starting up. */
async function compareSearches(options: {
  data: string;
  python: string;
  peer: string;
}): Promise<void> {
  const examples = evenSample(options.data, POSTS);
  const ours = timed(() => searchFeatures(postsOf(examples, TWO_CLASSES.labels)));
  const output = await withScratch(async (dir) => {
    const path = join(dir, 'labelled.csv');
    await writeFile(path, Papa.unparse(examples, { columns: ['text', 'label'] }));
    return execFileSync(options.python, [options.peer, 'features', path], { encoding: 'utf8' });
  });
  const peer = JSON.parse(output) as { best: number; seconds: { search: number } };
  const ratio = (peer.seconds.search / ours.seconds).toFixed(1);
  console.log(
    `63-way search: ours ${ours.seconds.toFixed(2)} s, scikit-learn ${peer.seconds.search} s, ${ratio} times as fast`,
  );
  console.log(
    `  Best accuracy: ours ${ours.result[0].accuracy.mean.toFixed(3)}, scikit-learn ${peer.best.toFixed(3)}`,
  );
}

await program
  .description('Times our SVM against ml-svm, and the feature search against scikit-learn.')
  .option('--data <dir>', 'the labelled data sets', '../shared/data')
  .option('--peer <file>', 'the Python pipeline', '../shared/peers/python_pipeline.py')
  .addOption(
    new Option('--python <path>', 'a Python with scikit-learn')
      .env('PEER_PYTHON')
      .default('python3'),
  )
  .action(async (options: { data: string; python: string; peer: string }) => {
    await compareSearches(options);
    compareSolvers(options.data);
  })
  .parseAsync();
