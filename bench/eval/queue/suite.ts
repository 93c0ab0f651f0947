/**
 * The tasks on which the queue's settings are chosen, so that the Nepal posts stay a test.
 * labelled.csv gives HumAID's posts about help the labels of scripts/relief, and is model-labelled.
 */
import { join } from 'node:path';
import { timeInId } from '../../../core/archive/ids.ts';
import { groupNearCopies } from '../../../core/clusters/near-copies.ts';
import { poolFeatures } from '../../../core/labels/learn/features/pool.ts';
import { priorModels } from '../../../core/labels/learn/features/priors.ts';
import { poolCorpus } from '../../../core/labels/learn/lesson.ts';
import { meanOf } from '../../../core/learning/evaluation/metrics.ts';
import type { Model } from '../../../core/learning/model/model.ts';
import { distinct } from '../../../scripts/models/design.ts';
import { priorModel } from '../../../scripts/models/shipped.ts';
import { RELIEF_DESIGN, reliefExamples } from '../../../scripts/relief/examples.ts';
import { type HumAidPost, readHumAid, readTable } from '../datasets.ts';
import { Review } from '../labels/review.ts';
import type { Suite } from '../suite.ts';

/** Each is one archive. */
const EVENTS = [/kerala/, /maria|idai/];
/** As in the Nepal test, which has 1,000 decisions for 923 posts. */
const READS_A_RELEVANT_POST = 1000 / 923;
const SEED = 1;

interface Task {
  name: string;
  /** A post is sought if it has one of the labels of any one entry. Each entry is one review. */
  sought: string[][];
  /** Undefined for a post that is left out. */
  labelOf: (post: HumAidPost) => string | undefined;
}

function tasks(): Task[] {
  const rows = readTable(join(import.meta.dirname, 'labelled.csv'));
  const relief = new Map(rows.map(({ id, label }) => [id, label]));
  const crowds = ({ label }: HumAidPost): string => label;
  return [
    { name: 'requests, by crowd workers', sought: [['requests_or_urgent_needs']], labelOf: crowds },
    {
      name: 'damage and sympathy, by crowd workers',
      sought: [['infrastructure_and_utility_damage'], ['sympathy_and_support']],
      labelOf: crowds,
    },
    {
      name: 'needs and resources, model-labelled',
      sought: [['need', 'goods', 'service']],
      labelOf: ({ id, label }) =>
        relief.get(id) ?? (/^(requests|rescue)/.test(label) ? undefined : 'other'),
    },
  ];
}

function recallsOf({ sought, labelOf }: Task, archive: HumAidPost[], models: Model[]): number[] {
  const posts = archive.filter(labelOf);
  const corpus = poolCorpus({
    texts: posts.map(({ text }) => text),
    time: Float64Array.from(posts, ({ id }) => timeInId(id) ?? NaN),
    criteria: [],
  });
  const pool = { rows: poolFeatures(corpus, { models }).rows, group: groupNearCopies(corpus) };
  return sought.map((labels) => {
    const truth = posts.map((post) => labels.includes(labelOf(post) as string));
    const reads = Math.round(READS_A_RELEVANT_POST * truth.filter(Boolean).length);
    return new Review(pool, truth, SEED).readPosts(reads, 'likely').recall;
  });
}

export const suite: Suite = function* ({ data }) {
  const examples = reliefExamples(data);
  const posts = distinct(readHumAid(data));
  const general = priorModels().filter(({ card }) => card.name !== 'relief');
  const archives = EVENTS.map((name) => ({
    archive: posts.filter(({ event }) => name.test(event)),
    relief: priorModel(
      RELIEF_DESIGN,
      examples.filter(({ event }) => !name.test(event)),
    ),
  }));
  for (const task of tasks()) {
    const recall = (withRelief: boolean): number =>
      meanOf(
        archives.flatMap(({ archive, relief }) =>
          recallsOf(task, archive, withRelief ? [...general, relief] : general),
        ),
      );
    const test = `HumAID: ${task.name}`;
    yield { test, measure: 'recall', ours: recall(true) };
    yield { test: `${test}, without the relief model`, measure: 'recall', ours: recall(false) };
  }
};
