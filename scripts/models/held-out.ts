import { type Fold, foldsByGroup, stratifiedFolds } from '../../core/learning/evaluation/folds.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import type { Example } from './examples.ts';

const EVENT_GROUPS = 7;
const WRITTEN_FOLDS = 5;

/**
 * Tests the crowd-labelled posts of every seventh event at a time. Whatever else comes from those
 * events, in any set, is left out of training with them.
 */
function foldsByEvent(examples: Example[]): Fold[] {
  const scored = examples.filter(({ isCrowdLabelled }) => isCrowdLabelled);
  const events = [...new Set(scored.map(({ event }) => event))].sort();
  const groups = examples.map(({ event }) => events.indexOf(event) % EVENT_GROUPS);
  return foldsByGroup(groups)
    .map(({ train, test }) => ({
      train,
      test: test.filter((row) => examples[row].isCrowdLabelled),
    }))
    .filter(({ test }) => test.length > 0);
}

/** Tests a fifth of the written posts at a time. */
function foldsOfWritten(examples: Example[]): Fold[] {
  const all = indices(examples.length);
  const written = all.filter((row) => examples[row].isWritten);
  const labels = written.map((row) => Number(examples[row].label === 'other'));
  return stratifiedFolds(labels, WRITTEN_FOLDS).map((fold) => {
    const test = new Set(fold.test.map((place) => written[place]));
    return { train: all.filter((row) => !test.has(row)), test: [...test] };
  });
}

export function heldOutFolds(examples: Example[]): Fold[] {
  const hasCrowdLabels = examples.some(({ isCrowdLabelled }) => isCrowdLabelled);
  return hasCrowdLabels ? foldsByEvent(examples) : foldsOfWritten(examples);
}
