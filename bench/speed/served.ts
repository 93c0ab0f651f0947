import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { CaseSummary } from '../../core/api/cases.ts';
import { builtPath } from '../../core/installation.ts';
import { withScratch } from '../eval/suite.ts';
import { csvArchive } from './inputs.ts';
import { afterword, median } from './measure.ts';
import type { BenchSettings } from './settings.ts';

export const QUERIES = [
  'flood',
  'the',
  'train crash',
  '"stay safe"',
  'fire -is:retweet',
  'evac*',
  '#boston',
];
/** Places to go to in a list. */
export const FAR_SHARES = [0.5, 0.1, 0.9, 0.3, 0.7];

/** A case under `afterword serve`. */
export interface Served extends CaseSummary {
  address: string;
  /** Calls a route under /api: a POST of `json` or, without it, a GET. */
  call: <Answer>(route: string, json?: unknown) => Promise<Answer>;
  /** Hands a file over as a browser does, and returns its handle. */
  upload: (path: string) => Promise<string>;
}

export function medianAndWorst(delays: number[]): string {
  if (delays.length === 0) return '';
  return `${Math.round(median(delays))} (${Math.round(Math.max(...delays))})`;
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function connect(address: string): Promise<Served> {
  const Authorization = `Bearer ${new URL(address).searchParams.get('token')}`;
  const headers = { Authorization, 'Content-Type': 'application/json' };
  const send = async <Answer>(route: string, request: RequestInit): Promise<Answer> => {
    const response = await fetch(new URL(`/api/${route}`, address), { headers, ...request });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return (await response.json()) as Answer;
  };
  const call: Served['call'] = (route, json) =>
    send(route, json === undefined ? {} : { method: 'POST', body: JSON.stringify(json) });
  const upload: Served['upload'] = async (path) => {
    const request = { method: 'PUT', body: await openAsBlob(path) };
    return (await send<{ handle: string }>(`files?name=${basename(path)}`, request)).handle;
  };
  const { open } = await call<{ open: CaseSummary }>('cases/current');
  return { ...open, address, call, upload };
}

async function makeCase(settings: BenchSettings, how: string, dir: string): Promise<string> {
  const [archive, caseDir] = [await csvArchive(settings), join(dir, 'case')];
  const args = how === 'review' ? [archive, '-o', dir] : [caseDir, archive];
  const { seconds, megabytes } = afterword(how, ...args);
  console.log(`\nThe ${how} took ${seconds} s and ${megabytes} MB.`);
  return caseDir;
}

async function printPeakMemory(pid: number | undefined): Promise<void> {
  if (process.platform !== 'linux') return;
  const kilobytes = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1];
  console.log(`\nThe server's peak was ${Math.round(Number(kilobytes) / 1024)} MB.`);
}

/** Serves the case that the settings name or else, made by the command `how`, one of generated posts. */
export function withServedCase(
  settings: BenchSettings,
  how: 'import' | 'review',
  work: (served: Served) => Promise<void>,
): Promise<void> {
  return withScratch(async (dir) => {
    const caseDir = settings.case ?? (await makeCase(settings, how, dir));
    const args = [builtPath('cli.cjs'), 'serve', caseDir, '--port', '0', '--home', dir];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(server, 'exit');
    try {
      for await (const address of createInterface(server.stdout)) {
        await work(await connect(address));
        return await printPeakMemory(server.pid);
      }
      throw new Error(`${caseDir} could not be served.`);
    } finally {
      server.kill();
      await exited;
    }
  });
}
