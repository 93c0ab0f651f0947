import { Refusal } from '../errors.ts';
import { TOKENISER_VERSION } from '../text/tokeniser.ts';
import type { Case } from './case.ts';
import { startLedger } from './ledger.ts';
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
import type { Transaction } from './transaction.ts';

interface Step {
  /** Makes or alters tables. */
  schema?: string;
  /** Brings what the case already holds into line. */
  convert?: (transaction: Transaction) => Promise<void>;
}

/** Step n takes a case from format n to n + 1. A released step never changes: add another. */
export const STEPS: Step[] = [
  {
    schema: [records, posts, questions, search, learning, labels, bursts, facts, report].join('\n'),
  },
  { convert: startLedger },
];

export const FORMAT_VERSION = STEPS.length;

async function formatOf(theCase: Case): Promise<number> {
  const started = await theCase.first(sql`FROM duckdb_tables() WHERE table_name = 'format'`);
  return started ? theCase.value<number>(sql`SELECT max(version) FROM format`) : 0;
}

/** Brings a new or older case to the current format, in one transaction. */
export async function migrate(theCase: Case): Promise<void> {
  const found = await formatOf(theCase);
  if (found > FORMAT_VERSION) {
    throw new Refusal(
      `${theCase.dir}: this case was saved by a newer Afterword (format ${found}). Update to open it.`,
    );
  }
  if (found === FORMAT_VERSION) return;
  const action = found === 0 ? 'create' : 'migrate';
  await theCase.write(action, { format: FORMAT_VERSION }, async (transaction) => {
    for (let format = found + 1; format <= FORMAT_VERSION; format++) {
      const { schema, convert } = STEPS[format - 1];
      if (schema) await transaction.run(raw(schema));
      await convert?.(transaction);
      await transaction.run(sql`INSERT INTO format VALUES (${format}, ${TOKENISER_VERSION})`);
    }
  });
}
