import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { Case, isCase } from '../case/case.ts';
import { Refusal } from '../errors.ts';
import { JobBoard, type JobKind, type JobStatus } from '../jobs/board.ts';
import type { Job } from '../jobs/job.ts';
import { stopWorkers } from '../jobs/pool.ts';
import { stopIndexing } from '../search/index/keeper.ts';
import { FileGrants, safeFileName } from './files.ts';

/** A file in the home folder, with a path on each line. */
const CASES_ELSEWHERE = 'cases-elsewhere.txt';

/** Where new cases go. Not Documents, which many laptops copy to a cloud. */
export function defaultHome(): string {
  return process.env.AFTERWORD_HOME || join(homedir(), 'Afterword');
}

/** One run of the app: its open case, its jobs and the files that it may touch. */
export class Session {
  readonly jobs = new JobBoard();
  readonly files = new FileGrants();
  readonly home: string;
  private current: Case | undefined;
  private readonly inNewFolder = new WeakSet<Case>();
  private readonly switching = pLimit(1);

  constructor(home = defaultHome()) {
    this.home = resolve(home);
  }

  get openCase(): Case | undefined {
    return this.current;
  }

  get case(): Case {
    if (!this.current) throw new Refusal('No case is open.');
    return this.current;
  }

  /** Starts long work on the open case. Routes return the status for the screen to follow. */
  start<Result>(
    title: string,
    work: (theCase: Case, job: Job) => Promise<Result>,
    kind?: JobKind,
  ): JobStatus<Result> {
    const theCase = this.case;
    return this.jobs.start(
      title,
      async (job) => {
        await stopIndexing(theCase);
        return work(theCase, job);
      },
      kind,
    );
  }

  /** Lets the page open a case outside the home folder. For the host to call, on the analyst's word. */
  allowCase(path: string): void {
    const dir = resolve(path);
    if (!isCase(dir)) throw new Refusal(`${path}: no case here. Import an archive first.`);
    if (this.mayOpen(dir)) return;
    mkdirSync(this.home, { recursive: true });
    appendFileSync(join(this.home, CASES_ELSEWHERE), `${dir}\n`);
  }

  /** The cases that the page may open: those in the home folder, and those ever chosen elsewhere. */
  async knownCases(): Promise<string[]> {
    const names = existsSync(this.home) ? await readdir(this.home) : [];
    const dirs = [...names.map((name) => join(this.home, name)), ...this.casesElsewhere()];
    return [...new Set(dirs)].filter(isCase);
  }

  private casesElsewhere(): string[] {
    const list = join(this.home, CASES_ELSEWHERE);
    return existsSync(list) ? readFileSync(list, 'utf8').split('\n').filter(Boolean) : [];
  }

  private mayOpen(dir: string): boolean {
    return dirname(dir) === this.home || this.casesElsewhere().includes(dir);
  }

  /** A folder in the home folder that is not taken yet. */
  freeFolder(name: string): string {
    const first = join(this.home, safeFileName(name));
    let dir = first;
    for (let copy = 2; existsSync(dir); copy++) dir = `${first} ${copy}`;
    return dir;
  }

  open(path: string, { create = false } = {}): Promise<Case> {
    const dir = resolve(path);
    if (!this.mayOpen(dir)) {
      throw new Refusal(`${dir}: choose this case again to open it.`);
    }
    return this.switching(async () => {
      const isNew = !existsSync(dir);
      if (!isNew && this.current?.dir === realpathSync.native(dir)) return this.current;
      const opened = await Case.open(dir, { create });
      if (isNew) this.inNewFolder.add(opened);
      await this.closeCase();
      return (this.current = opened);
    });
  }

  /** Whether this session made the case's folder. */
  created(theCase: Case): boolean {
    return this.inNewFolder.has(theCase);
  }

  async closeCase(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    if (!closing) return;
    await this.jobs.cancelAll();
    await stopIndexing(closing);
    await closing.close();
  }

  async end(): Promise<void> {
    await this.jobs.cancelAll();
    await this.closeCase();
    await Promise.all([stopWorkers(), this.files.removeScratch()]);
  }
}
