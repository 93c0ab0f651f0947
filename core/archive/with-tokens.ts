import type { Job } from '../jobs/job.ts';
import { move } from '../jobs/moved.ts';
import { mapTask } from '../jobs/pool.ts';
import type { PackedTerms } from '../text/terms.ts';

async function* moving(steps: AsyncIterable<object>): AsyncGenerator<object> {
  for await (const step of steps) yield move(step);
}

/**
 * Passes on a reader's steps in their order, with the posts of each batch tokenised and their new
 * terms added. Tokenising takes as long as reading, so it has a worker of its own.
 */
export function withTokens<Step extends object>(
  steps: AsyncIterable<Step>,
  terms: PackedTerms,
  job: Job,
): AsyncIterable<Step> {
  const task = { input: terms, workers: 1 };
  return mapTask('archive', 'tokenise', task, moving(steps), job) as AsyncIterable<Step>;
}
