import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import { WrongUsage } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { classifyCase, ensureClassified } from './classify.ts';
import { operators } from './operators.ts';
import type { LabelCounts } from './store/predictions.ts';

/**
 * Win and Aung's two layers. Both models score every post, and the second one's labels are counted
 * among the posts that pass `first`, which is written MODEL=LABEL.
 */
export async function classifyInLayers(
  theCase: Case,
  first: string,
  second: string,
  job: Job,
): Promise<LabelCounts> {
  if (!first.includes('=')) throw new WrongUsage('Write the first layer as MODEL=LABEL.');
  await ensureClassified(theCase, first.split('=')[0], job);
  const passes = await operators.predicted.toSql(first, theCase);
  const { model, counts } = await classifyCase(theCase, second, job);
  const rows = await theCase.all<{ label: string; posts: number; unfamiliar: number }>(sql`
    SELECT label, count(*) AS posts, count(*) FILTER (unfamiliar) AS unfamiliar
    FROM predictions WHERE model = ${model} AND ${passes} GROUP BY label`);
  const countOf = (label: string): number => rows.find((row) => row.label === label)?.posts ?? 0;
  return {
    model,
    counts: Object.fromEntries(Object.keys(counts).map((label) => [label, countOf(label)])),
    unfamiliar: rows.reduce((sum, row) => sum + row.unfamiliar, 0),
  };
}
