import pLimit from 'p-limit';
import { describeError } from '../errors.ts';

/** Queries share the database's memory. One that the others left too little is run again, alone. */
export class Crowding {
  private readonly running = new Set<Promise<unknown>>();
  private readonly inTurn = pLimit(1);
  /** Settles when the queries that must run alone have ended. */
  private cleared: Promise<unknown> | undefined;

  /** `query` must change nothing when it fails. */
  async run<Result>(query: () => Promise<Result>): Promise<Result> {
    while (this.cleared) await this.cleared;
    const attempt = query();
    this.running.add(attempt);
    try {
      return await attempt.finally(() => this.running.delete(attempt));
    } catch (error) {
      if (!describeError(error).includes('Out of Memory')) throw error;
      return this.alone(query);
    }
  }

  private alone<Result>(query: () => Promise<Result>): Promise<Result> {
    const result = this.inTurn(() => Promise.allSettled(this.running).then(query));
    const cleared: Promise<unknown> = Promise.allSettled([result]).then(() => {
      if (this.cleared === cleared) this.cleared = undefined;
    });
    this.cleared = cleared;
    return result;
  }
}
