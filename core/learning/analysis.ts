import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import type { Rerun } from '../custody/rerun.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import type { Analysis } from '../review/analysis.ts';
import { PERIOD_METHODS } from '../present/labels/periods.ts';
import { classifyCase, ensureClassified } from './classify.ts';
import { evaluateCase, EXPERIMENT } from './evaluate.ts';
import type { ExperimentOptions } from './experiments/experiment.ts';
import { extendLexicon, LEXICON, type LexiconOptions } from './lexicon.ts';
import { countNeeds, NEEDS, needsAreCounted, needsSection } from './sections/needs.ts';
import { typesSection } from './sections/types.ts';
import { findModel } from './store/models.ts';
import { classificationOf, CLASSIFY } from './store/predictions.ts';
import { labelsRevision } from './store/training-set.ts';
import { TRAIN, trainCase, type TrainOptions } from './train.ts';

const ALWAYS_RUN = ['informative', 'type', 'source'];

/** Runs something that was computed from a task's labels again, if those are as they were. */
function fromLabels<Options extends { task: string }>(
  kind: string,
  run: (copy: Case, options: Options, job: Job) => Promise<unknown>,
): Rerun {
  return {
    kind,
    async run(copy, { options, value }, job) {
      const { task } = options as Options;
      const then = (value as { labelsRevision: string }).labelsRevision;
      if (then === (await labelsRevision(copy, task))) return run(copy, options as Options, job);
      throw new Refusal(`The labels of "${task}" have changed since.`);
    },
  };
}

/** The log says which file scored the posts. Another would give other predictions, and prove nothing. */
async function classifyAgain(copy: Case, name: string, job: Job): Promise<void> {
  const then = await copy.value<string | null>(sql`
    SELECT arg_max(try(details ->> 'sha256'), id) FROM log
    WHERE action = ${CLASSIFY} AND try(details ->> 'model') = ${name}`);
  const isPeriod = PERIOD_METHODS.some((method) => method === name);
  // The digest of a period method also covers its dictionary, and is known only once it has run.
  if (isPeriod) await classifyCase(copy, name, job);
  const now = await (isPeriod ? classificationOf(copy, name) : findModel(copy, name));
  if (then !== null && then !== now?.sha256) {
    const changed = isPeriod ? 'rebuilt, or its dictionary edited,' : 'rebuilt';
    throw new Refusal(`The model "${name}" has been ${changed} since it scored these posts.`);
  }
  if (!isPeriod) await classifyCase(copy, name, job);
}

export const analysis: Analysis = {
  async run(theCase, hazard, job) {
    const earlier = await theCase.all<{ model: string }>(sql`
      SELECT model FROM classifications WHERE NOT list_contains(${[...PERIOD_METHODS]}, model)`);
    const models = [...ALWAYS_RUN, ...earlier.map(({ model }) => model)];
    if (hazard.profile === 'fire') models.push('fire');
    for (const model of new Set(models)) await ensureClassified(theCase, model, job);
    if (!(await needsAreCounted(theCase))) await countNeeds(theCase, job);
  },
  sections: async (theCase) => [...(await typesSection(theCase)), ...(await needsSection(theCase))],
  reruns: [
    {
      kind: CLASSIFY,
      run: (copy, { name }, job) => classifyAgain(copy, name, job),
      views: ['predictions'],
    },
    { kind: NEEDS, run: (copy, _result, job) => countNeeds(copy, job) },
    fromLabels<TrainOptions>(TRAIN, trainCase),
    fromLabels<ExperimentOptions>(EXPERIMENT, evaluateCase),
    fromLabels<LexiconOptions>(LEXICON, extendLexicon),
  ],
};
