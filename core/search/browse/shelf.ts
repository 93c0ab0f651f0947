import type { Case } from '../../case/case.ts';

export interface Wanted<Value> {
  name: string;
  build: (signal: AbortSignal) => Promise<Value>;
}

interface Kept<Value> {
  ready: Promise<Value>;
  isReady: boolean;
  readers: number;
  stop: AbortController;
}

function start<Value>({ build }: Wanted<Value>): Kept<Value> {
  const stop = new AbortController();
  const ready = build(stop.signal).then((value) => {
    kept.isReady = true;
    return value;
  });
  const kept: Kept<Value> = { ready, isReady: false, readers: 0, stop };
  return kept;
}

function untilReady<Value>({ ready }: Kept<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', giveUp);
    void ready.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}

/**
 * Values that requests share. One is built only if none is kept under its name for the case as it
 * now is. So a query is run once, however often it is then paged, brushed or counted.
 */
export class Shelf<Value> {
  private readonly all = new Map<string, Kept<Value>>();

  constructor(
    private readonly theCase: Case,
    /** Beyond this many, those that no request is reading are dropped, oldest first. */
    private readonly most: number,
    private readonly drop?: (value: Value) => Promise<void>,
  ) {}

  get(wanted: Wanted<Value>, signal: AbortSignal): Promise<Value> {
    return this.lend(wanted, (value) => Promise.resolve(value), signal);
  }

  async lend<Result>(
    wanted: Wanted<Value>,
    read: (value: Value) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    const key = `${this.theCase.changes} ${wanted.name}`;
    signal.throwIfAborted();
    const kept = this.all.get(key) ?? start(wanted);
    // A map keeps its order of insertion, so the most recently used comes last.
    this.all.delete(key);
    this.all.set(key, kept);
    kept.readers++;
    try {
      return await read(await untilReady(kept, signal));
    } finally {
      kept.readers--;
      await this.tidy();
    }
  }

  /** Stops builds that nobody waits for any more, and drops the values used longest ago. */
  private async tidy(): Promise<void> {
    const dropped: Promise<Value>[] = [];
    for (const [key, kept] of this.all) {
      if (kept.readers > 0 || (kept.isReady && this.all.size <= this.most)) continue;
      this.all.delete(key);
      kept.stop.abort();
      dropped.push(kept.ready);
    }
    for (const outcome of await Promise.allSettled(dropped)) {
      if (outcome.status === 'fulfilled') await this.drop?.(outcome.value);
    }
  }
}
