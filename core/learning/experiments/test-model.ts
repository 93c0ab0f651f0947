import { Refusal, WrongUsage } from '../../errors.ts';
import { countOf } from '../../present/format.ts';
import { formatCell, labelTable } from '../../present/models/results.ts';
import { measure } from '../evaluation/metrics.ts';
import { scoreCorpus } from '../model/score.ts';
import { SHIPPED_MODELS } from '../model/shipped.ts';
import { overlapWithShipped } from '../training/basis.ts';
import { scoredRows } from '../training/labelled.ts';
import { modelOf } from '../training/prepare.ts';
import { CATCH_ALL } from '../training/starts.ts';
import type { Experiment } from './experiment.ts';

/** Scores a finished model against a task. Labels that the model lacks count as its "other". */
export const testModel: Experiment = ({ posts, request: { model: source, given }, recipe }) => {
  if (!source) throw new WrongUsage('Name the model to test.');
  const model = modelOf(source);
  const theirs = model.labels.map((label) => label.toLowerCase());
  const places = posts.labels.map((label) =>
    label === recipe.informative ? 0 : theirs.indexOf(label.toLowerCase()),
  );
  const rest = theirs.indexOf(CATCH_ALL);
  const shared = places.filter((place) => place >= 0 && place !== rest);
  if (shared.length === 0 || (rest < 0 && places.includes(-1))) {
    throw new Refusal(
      `The labels of "${given.task}" (${posts.labels.join(', ')}) are not those of "${source.name}" (${model.labels.join(', ')}).`,
    );
  }
  const rows = scoredRows(posts);
  const { predicted } = scoreCorpus(model, posts.corpus);
  const truth = rows
    .map((row) => places[posts.truth[row]])
    .map((place) => (place < 0 ? rest : place));
  const metrics = measure(
    truth,
    rows.map((row) => predicted[row]),
    theirs.length,
  );
  const overlap = SHIPPED_MODELS.includes(source.name) && overlapWithShipped(posts);
  return {
    reading: `On ${countOf(rows.length, 'labelled post')}, "${source.name}" has a balanced accuracy of ${formatCell(metrics.balancedAccuracy)} and a macro F1 of ${formatCell(metrics.macroF1)}.${overlap ? ` ${overlap}, so that flatters it; its card has scores on unseen events.` : ''}`,
    tables: [labelTable(model.labels, metrics)],
  };
};
