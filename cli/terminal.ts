import { SingleBar } from 'cli-progress';
import type { Case } from '../core/case/case.ts';
import type { Job } from '../core/jobs/job.ts';

/** The option that every command has. */
export interface JsonOption {
  json?: boolean;
}

/** Posts can hold escape sequences, which a terminal would obey. */
export function plain(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

/** Prints a command's result: one JSON document with --json, and otherwise `describe`'s lines. */
export function print<Result>(
  options: JsonOption,
  result: Result,
  describe: (result: Result) => string | string[],
): void {
  console.log(
    options.json ? JSON.stringify(result, null, 2) : plain([describe(result)].flat().join('\n')),
  );
}

export function warn(message: string): void {
  console.error(plain(message));
}

/** Runs `work` with a progress bar on a terminal's stderr. Ctrl-C cancels it; a second one kills. */
export async function withJob<Result>(work: (job: Job) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new Error('Cancelled.'));
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  const bar = new SingleBar({ format: '{bar} {stage}', barsize: 24, clearOnComplete: true });
  try {
    return await work({
      signal: controller.signal,
      progress(stage, fraction = 0) {
        if (bar.isActive) bar.update(fraction, { stage: plain(stage) });
        else bar.start(1, fraction, { stage: plain(stage) });
      },
    });
  } finally {
    bar.stop();
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}

/** Opens a case for one job and closes it again. */
export async function withCase<Result>(
  dir: string,
  work: (theCase: Case, job: Job) => Promise<Result>,
  options: { create?: boolean } = {},
): Promise<Result> {
  const { Case } = await import('../core/case/case.ts');
  const theCase = await Case.open(dir, options);
  try {
    return await withJob((job) => work(theCase, job));
  } finally {
    await theCase.close();
  }
}

/** Rows of cells as lines, with each column as wide as its widest cell. */
export function aligned(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (row: string[]): string[] =>
    row.map((cell, column) => cell.padEnd(widths[column]));
  return rows.map((row) => padded(row).join('  ').trimEnd());
}
