import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { type Job, quietJob } from '../jobs/job.ts';

export const RESULT_KIND = 'questions';

/** Something worked out from the posts in play. It is computed again when they change. */
export interface Remembered<Value> {
  name: string;
  /** The value as the case now stands: from memory, from the case, or else computed. */
  read(theCase: Case, job?: Job): Promise<Value>;
  /** Keeps the value in the case, with an entry in the log, unless it is there already. */
  store(theCase: Case, job: Job): Promise<void>;
  /** Computes and keeps the value afresh, to check that one with these options can be reproduced. */
  redo(theCase: Case, options: unknown, job: Job): Promise<void>;
}

interface Inputs {
  revision: string;
  options: object;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `optionsOf` gives all else that the value depends on. */
export function remembered<Value>(
  name: string,
  compute: (theCase: Case, job: Job) => Promise<Value>,
  optionsOf: (theCase: Case) => Promise<object> = () => Promise.resolve({}),
): Remembered<Value> {
  const latest = new WeakMap<Case, { inputs: Inputs; value: Value }>();

  const inputsOf = async (theCase: Case): Promise<Inputs> => ({
    revision: await revisionOf(theCase),
    options: await optionsOf(theCase),
  });

  const stored = async (
    theCase: Case,
    { revision, options }: Inputs,
  ): Promise<Value | undefined> => {
    const where = sql`kind = ${RESULT_KIND} AND name = ${name} AND revision = ${revision}
      AND options = ${JSON.stringify(options)}`;
    return (await findResults<object, Value>(theCase, where, 1)).at(0)?.value;
  };

  const save = (theCase: Case, inputs: Inputs, value: Value): Promise<void> =>
    theCase.write('survey', { name, ...inputs }, async (transaction) => {
      await saveResult(transaction, { kind: RESULT_KIND, name, ...inputs, value });
    });

  const current = (theCase: Case, job: Job): Promise<{ inputs: Inputs; value: Value }> =>
    theCase.inTurn(`remember ${name}`, async () => {
      for (;;) {
        const inputs = await inputsOf(theCase);
        const known = latest.get(theCase);
        if (known && isSame(known.inputs, inputs)) return known;
        const value = (await stored(theCase, inputs)) ?? (await compute(theCase, job));
        // An import or an exclusion may have ended meanwhile.
        if (isSame(await inputsOf(theCase), inputs)) latest.set(theCase, { inputs, value });
      }
    });

  return {
    name,
    read: async (theCase, job = quietJob()) => (await current(theCase, job)).value,
    async store(theCase, job) {
      const { inputs, value } = await current(theCase, job);
      if ((await stored(theCase, inputs)) === undefined) await save(theCase, inputs, value);
    },
    async redo(theCase, options, job) {
      const inputs = await inputsOf(theCase);
      if (!isSame(inputs.options, options)) throw new Refusal('Its settings have changed since.');
      await save(theCase, inputs, await compute(theCase, job));
    },
  };
}
