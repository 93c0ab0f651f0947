import { mean } from 'd3-array';
import { scoreCorpus } from '../../../core/learning/model/score.ts';
import { shippedModel } from '../../../core/learning/model/shipped.ts';
import { USUAL_SAMPLE } from '../../../core/present/questions/checks.ts';
import { correctShares } from '../../../core/questions/checks/estimate.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { corpusOf } from '../../../core/text/corpus.ts';
import { readCrisisLex } from '../datasets.ts';
import type { Row } from '../suite.ts';

const SEED = 1;
const DRAWS = 100;
const TYPES = ['affected', 'infrastructure', 'donations', 'caution', 'sympathy'];

/** Plays the analyst with CrisisLex's own labels, and sees how often the intervals hold the truth. */
export function* shareRows(data: string): Generator<Row> {
  const random = seededRandom(SEED);
  const outcomes: { holds: boolean; error: number; plainError: number }[] = [];
  for (const event of readCrisisLex(data, 'T26')) {
    const { labels, predicted } = scoreCorpus(
      shippedModel('type'),
      corpusOf(event.posts.map(({ text }) => text)),
    );
    const posts = event.posts.map((post, row) => ({
      predicted: labels[predicted[row]],
      truth:
        TYPES.find((type) => post['information type'].toLowerCase().startsWith(type)) ?? 'other',
    }));
    for (let draw = 0; draw < DRAWS; draw++) {
      const sample = shuffle(posts, random).slice(0, USUAL_SAMPLE);
      const strata = labels.map((label) => ({
        label,
        posts: posts.filter((post) => post.predicted === label).length,
        checked: sample.filter((post) => post.predicted === label).map(({ truth }) => truth),
      }));
      for (const { label, share, low, high } of correctShares(strata)) {
        const [truth, plain] = [posts, sample].map(
          (some) => mean(some, (post) => Number(post.truth === label)) ?? 0,
        );
        outcomes.push({
          holds: low <= truth && truth <= high,
          error: Math.abs(share - truth),
          plainError: Math.abs(plain - truth),
        });
      }
    }
  }
  const test = `Spot checks of ${USUAL_SAMPLE} posts by type, T26`;
  yield {
    test,
    measure: '95% intervals that hold the true share',
    ours: mean(outcomes, ({ holds }) => Number(holds)) ?? 0,
  };
  yield {
    test,
    measure: 'mean error of a share (baseline: the sample alone)',
    baseline: mean(outcomes, ({ plainError }) => plainError),
    ours: mean(outcomes, ({ error }) => error) ?? 0,
  };
}
