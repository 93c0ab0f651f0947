import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Choices } from '../../core/bursts/runs/choices.ts';
import type { JobStatus } from '../../core/jobs/board.ts';
import { formatNumber } from '../../core/present/format.ts';
import { IN_ORDER } from '../../core/present/view.ts';
import { csvArchive, labelledPosts } from './inputs.ts';
import { afterword, printHeading, printRow } from './measure.ts';
import { medianAndWorst, millisecondsFor, QUERIES, type Served, withServedCase } from './served.ts';
import type { BenchSettings } from './settings.ts';

/** A job is started and cancelled after each of these, until it once ends first. */
const CANCEL_AFTER_MS = [100, 400, 1000, 2000, 4000, 8000, 16_000];
const PING_PAUSE_MS = 20;
const SEARCH_PAUSE_MS = 1000;

type Start = () => Promise<JobStatus>;

interface Delays {
  cancels: number[];
  /** Of a request that needs only the main thread. */
  pings: number[];
  searches: number[];
}

let searchesMade = 0;

/** The word that no post holds makes each query a new one. */
function search({ call }: Served): Promise<unknown> {
  const query = `${QUERIES[searchesMade % QUERIES.length]} -unheard${searchesMade++}`;
  return call('search/page', { view: { query, ...IN_ORDER }, offset: 0, limit: 50 });
}

async function outcomeOf({ call }: Served, started: JobStatus): Promise<JobStatus['state']> {
  let status = started;
  while (status.state === 'running') status = await call<JobStatus>(`jobs/${status.id}`);
  if (status.state === 'failed') throw new Error(`${status.title}: ${status.error}`);
  return status.state;
}

/** Runs a job beside pings and searches. Returns whether it ended before it could be cancelled. */
async function runAndCancel(
  served: Served,
  start: Start,
  afterMs: number,
  delays: Delays,
): Promise<boolean> {
  const started = await start();
  let isRunning = true;
  const outcome = outcomeOf(served, started).finally(() => (isRunning = false));
  const pause = (ms: number): Promise<unknown> =>
    Promise.race([outcome, setTimeout(ms, undefined, { ref: false })]);
  const repeat = async (ask: () => Promise<unknown>, ms: number, all: number[]): Promise<void> => {
    for (await pause(ms); isRunning; await pause(ms)) all.push(await millisecondsFor(ask));
  };
  const cancel = async (): Promise<void> => {
    await pause(afterMs);
    if (!isRunning) return;
    delays.cancels.push(await millisecondsFor(() => served.call(`jobs/${started.id}/cancel`, {})));
  };
  await Promise.all([
    repeat(() => served.call('jobs'), PING_PAUSE_MS, delays.pings),
    repeat(() => search(served), SEARCH_PAUSE_MS, delays.searches),
    cancel(),
  ]);
  return (await outcome) === 'done';
}

async function report(served: Served, name: string, start: Start): Promise<void> {
  const delays: Delays = { cancels: [], pings: [], searches: [] };
  // As the page has it done, whenever it is idle.
  await served.call('search/prepare', {});
  for (const afterMs of CANCEL_AFTER_MS) {
    if (await runAndCancel(served, start, afterMs, delays)) break;
  }
  const { cancels, pings, searches } = delays;
  printRow(name, cancels.length, ...[cancels, pings, searches].map(medianAndWorst));
}

/** Each job, with what it needs done first. The last two open cases of their own. */
function jobsOf(served: Served, settings: BenchSettings): Record<string, () => Promise<Start>> {
  const { call, upload } = served;
  const post = (route: string, json: object = {}): Promise<Start> =>
    Promise.resolve(() => call(route, json));
  return {
    replay: async () => {
      const { suggested } = await call<Choices>('replay/runs/choices');
      return post('replay/runs/start', { profile: suggested, background: null });
    },
    classify: () => post('models/classify', { model: 'informative' }),
    clusters: () => post('labels/clusters/find'),
    extract: () => post('facts/extract'),
    review: () => post('review/analyse'),
    export: () => post('search/export', { view: IN_ORDER, format: 'csv', redact: false }),
    report: () => post('report/write', { format: 'html', edition: {} }),
    bundle: () => post('report/bundle'),
    train: async () => {
      const dir = join((await call<{ home: string }>('cases')).home, 'labelled');
      afterword('import', dir, await labelledPosts(settings.data), '--label', 'labelled=label');
      await call('cases/open', { dir });
      return post('models/train', { task: 'labelled', recipe: {} });
    },
    import: async () => {
      await call('cases/create', { name: 'imported' });
      return post('sources/import', { handles: [await upload(await csvArchive(settings))] });
    },
  };
}

/** How soon each kind of job stops when cancelled, and how the app answers while it runs. */
export function benchJobs(settings: BenchSettings): Promise<void> {
  return withServedCase(settings, 'import', async (served) => {
    const title = `Jobs at ${formatNumber(served.posts)} posts: median (worst) ms`;
    printHeading(title, 'Job', 'Times cancelled', 'Until stopped', 'Main thread', 'A search');
    for (const [name, prepare] of Object.entries(jobsOf(served, settings))) {
      if (settings.only?.includes(name) ?? true) await report(served, name, await prepare());
    }
  });
}
