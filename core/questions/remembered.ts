import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { type Job, quietJob } from '../jobs/job.ts';

export const RESULT_KIND = 'questions';

/** Something worked out from the posts in play. It is computed again when they change. */
export interface Remembered<Value> {
  name: string;
  /** The value as the case now stands: from memory, from the case, or else computed and kept. */
  read(theCase: Case, job?: Job): Promise<Value>;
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

  const read = async (theCase: Case, job: Job): Promise<Value> => {
    const inputs = await inputsOf(theCase);
    const known = latest.get(theCase);
    if (known && isSame(known.inputs, inputs)) return known.value;
    let value = await stored(theCase, inputs);
    if (value === undefined) {
      value = await compute(theCase, job);
      // An import or an exclusion may have ended meanwhile.
      if (!isSame(await inputsOf(theCase), inputs)) return read(theCase, job);
      // Looking at an empty case leaves no trace, so that it can still be discarded as unused.
      if (await theCase.first(sql`SELECT seq FROM posts LIMIT 1`))
        await save(theCase, inputs, value);
    }
    latest.set(theCase, { inputs, value });
    return value;
  };

  return {
    name,
    read: (theCase, job = quietJob()) =>
      theCase.inTurn(`remember ${name}`, () => read(theCase, job)),
    async redo(theCase, options, job) {
      const inputs = await inputsOf(theCase);
      if (!isSame(inputs.options, options)) throw new Refusal('Its settings have changed since.');
      await save(theCase, inputs, await compute(theCase, job));
    },
  };
}
