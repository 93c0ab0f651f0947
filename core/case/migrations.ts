import { Refusal } from '../errors.ts';
import { TOKENISER_VERSION } from '../text/tokeniser.ts';
import type { Case } from './case.ts';
import { tables as bursts } from './schema/bursts.ts';
import { tables as facts } from './schema/facts.ts';
import { tables as labels } from './schema/labels.ts';
import { tables as learning } from './schema/learning.ts';
import { tables as posts } from './schema/posts.ts';
import { tables as questions } from './schema/questions.ts';
import { tables as records } from './schema/records.ts';
import { tables as report } from './schema/report.ts';
import { tables as search } from './schema/search.ts';
import { raw, sql } from './sql.ts';

/** Step n takes a case from format n to n + 1. A released step never changes: add another. */
export const STEPS: string[] = [
  [records, posts, questions, search, learning, labels, bursts, facts, report].join('\n'),
];

export const FORMAT_VERSION = STEPS.length;

async function formatOf(theCase: Case): Promise<number> {
  const started = await theCase.first(sql`FROM duckdb_tables() WHERE table_name = 'format'`);
  return started ? theCase.value<number>(sql`SELECT max(version) FROM format`) : 0;
}

/** Brings a new or older case to the current format, one transaction a step. */
export async function migrate(theCase: Case): Promise<void> {
  const found = await formatOf(theCase);
  if (found > FORMAT_VERSION) {
    throw new Refusal(
      `${theCase.dir}: this case was saved by a newer Afterword (format ${found}). Update to open it.`,
    );
  }
  for (let format = found + 1; format <= FORMAT_VERSION; format++) {
    await theCase.write(format === 1 ? 'create' : 'migrate', { format }, async (transaction) => {
      await transaction.run(raw(STEPS[format - 1]));
      await transaction.run(sql`INSERT INTO format VALUES (${format}, ${TOKENISER_VERSION})`);
    });
  }
}
