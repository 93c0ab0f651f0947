import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import { type Job, quietJob } from '../jobs/job.ts';

export const RESULT_KIND = 'questions';

/** Something worked out from the posts in play and nothing else, so it is never stale. */
export interface Remembered<Value> {
  name: string;
  /** The value for the posts now in play: from memory, from the case, or else computed. */
  read(theCase: Case, job?: Job): Promise<Value>;
  /** Keeps the value in the case, with an entry in the log, unless it is there already. */
  store(theCase: Case, job: Job): Promise<void>;
  /** Computes and keeps the value afresh, to check that it can be reproduced. */
  redo(theCase: Case, job: Job): Promise<void>;
}

export function remembered<Value>(
  name: string,
  compute: (theCase: Case, job: Job) => Promise<Value>,
): Remembered<Value> {
  const latest = new WeakMap<Case, { revision: string; value: Value }>();

  const stored = async (theCase: Case, revision: string): Promise<Value | undefined> => {
    const where = sql`kind = ${RESULT_KIND} AND name = ${name} AND revision = ${revision}`;
    return (await findResults<object, Value>(theCase, where, 1)).at(0)?.value;
  };

  const current = (theCase: Case, job: Job): Promise<{ revision: string; value: Value }> =>
    theCase.inTurn(`remember ${name}`, async () => {
      for (;;) {
        const revision = await revisionOf(theCase);
        const known = latest.get(theCase);
        if (known?.revision === revision) return known;
        const value = (await stored(theCase, revision)) ?? (await compute(theCase, job));
        // An import or an exclusion may have ended meanwhile.
        if ((await revisionOf(theCase)) === revision) latest.set(theCase, { revision, value });
      }
    });

  const save = (theCase: Case, revision: string, value: Value): Promise<void> =>
    theCase.write('survey', { name, revision }, async (transaction) => {
      await saveResult(transaction, { kind: RESULT_KIND, name, options: {}, value, revision });
    });

  return {
    name,
    read: async (theCase, job = quietJob()) => (await current(theCase, job)).value,
    async store(theCase, job) {
      const { revision, value } = await current(theCase, job);
      if ((await stored(theCase, revision)) === undefined) await save(theCase, revision, value);
    },
    redo: async (theCase, job) =>
      save(theCase, await revisionOf(theCase), await compute(theCase, job)),
  };
}
