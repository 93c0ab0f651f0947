import { describeError, Refusal, WrongUsage } from '../../errors.ts';

/** Stops an import if the analyst named the file. In a folder or a zip, it is passed over. */
export class NotAnArchive extends Refusal {}

/** Why a file could not be read, without its path. */
export function causeOf(error: unknown): string {
  const { path } = error as NodeJS.ErrnoException;
  return describeError(error).replace(`${path}: `, '');
}

/** Runs `work` on a file, so that any failure names the file and the cause in one line. */
export async function naming<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw named(name, error);
  }
}

export function named(name: string, error: unknown): Refusal {
  const Kind = error instanceof WrongUsage ? WrongUsage : Refusal;
  return new Kind(`${name}: ${causeOf(error).replace(/\.?$/, '.')}`, { cause: error });
}
