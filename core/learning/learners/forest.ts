import { seededRandom } from '../../random.ts';
import type { TreeClassifier } from './classifier.ts';
import type { Learner } from './learner.ts';
import { fullGrowth, growTree, weighVotes } from './tree.ts';

const TREES = 50;
/** With fewer, a node of sparse rows too often finds no column that splits it. */
const FEWEST_TRIED = 10;

/** A random forest (Breiman 2001). Scores are the trees' mean class shares. */
export const randomForest: Learner<TreeClassifier> = (examples, { seed = 1 } = {}) => {
  const { size } = examples.rows;
  const random = seededRandom(seed);
  const tried = (occurring: number): number => Math.max(FEWEST_TRIED, Math.sqrt(occurring));
  const trees = Array.from({ length: TREES }, () => {
    const bootstrap = new Float32Array(size);
    for (let draw = 0; draw < size; draw++) {
      const row = Math.floor(random() * size);
      bootstrap[row] += examples.weights?.[row] ?? 1;
    }
    const tree = growTree({ ...examples, weights: bootstrap }, { ...fullGrowth(), tried, random });
    return weighVotes(tree, 1 / TREES);
  });
  return { kind: 'trees', classes: examples.classes, trees };
};
