import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { ImportSummary } from '../../../core/archive/import.ts';
import { builtPath } from '../../../core/installation.ts';
import { skippedInAll } from '../../../core/present/archive/tally.ts';
import type { ExportedPost } from '../../../core/search/export/columns.ts';
import { type Suite, withScratch } from '../suite.ts';

interface Sample {
  id: string;
  text: string;
  retweet?: boolean;
}

interface Expected {
  file: string;
  posts: number;
  retweets: number;
  first: string | null;
  last: string | null;
  samples: Sample[];
  /** What holds once the file is read with the others of its folder. */
  joined_samples?: Sample[];
}

async function afterword(...args: string[]): Promise<string> {
  const command = [builtPath('cli.cjs'), ...args];
  return (await promisify(execFile)(process.execPath, command, { maxBuffer: 2 ** 28 })).stdout;
}

/** Imports and lists through the command line, as an analyst would. */
function importAndList(
  paths: string[],
): Promise<{ summary: ImportSummary; posts: ExportedPost[] }> {
  return withScratch(async (dir) => {
    const summary = JSON.parse(await afterword('import', dir, ...paths, '--json')) as ImportSummary;
    const lines = (await afterword('search', dir, '--format', 'jsonl')).split('\n').filter(Boolean);
    return { summary, posts: lines.map((line) => JSON.parse(line) as ExportedPost) };
  });
}

function wrongSamples(samples: Sample[], posts: ExportedPost[]): string[] {
  const matches = ({ id, text, retweet }: Sample): boolean =>
    posts.some((post) => post.id === id && post.text === text && (!retweet || post.retweet));
  return samples.filter((sample) => !matches(sample)).map(({ id }) => `post ${id}`);
}

async function differences(folder: string, expected: Expected): Promise<string[]> {
  const path = join(folder, expected.file);
  const { summary, posts } = await importAndList([path]);
  const seconds = posts.flatMap(({ time }) => (time ? `${time.slice(0, 19)}Z` : [])).sort();
  const found = {
    posts: posts.length,
    retweets: posts.filter(({ retweet }) => retweet).length,
    first: seconds.at(0) ?? null,
    last: seconds.at(-1) ?? null,
  };
  const wrong = (Object.keys(found) as (keyof typeof found)[])
    .filter((key) => found[key] !== expected[key])
    .map((key) => `${key} ${found[key]}, not ${expected[key]}`);
  const [file] = summary.files;
  if (file.records !== file.kept + file.duplicates + skippedInAll(file)) wrong.push('tally');
  if (expected.joined_samples) {
    const together = readdirSync(dirname(path)).map((name) => join(dirname(path), name));
    wrong.push(...wrongSamples(expected.joined_samples, (await importAndList(together)).posts));
  }
  return [...wrong, ...wrongSamples(expected.samples, posts)];
}

export const suite: Suite = async function* ({ formats }) {
  const files = JSON.parse(readFileSync(join(formats, 'expected.json'), 'utf8')) as Expected[];
  const measure = 'posts, retweets, first and last time, sample texts';
  let matching = 0;
  for (const expected of files) {
    const wrong = await differences(formats, expected).catch((error: Error) => [
      error.message.trim(),
    ]);
    if (wrong.length === 0) matching++;
    else yield { test: expected.file, measure, ours: wrong.join('; '), met: false };
  }
  const target = files.length;
  yield {
    test: 'Real files read right',
    measure,
    ours: matching,
    target,
    met: matching === target,
  };
};
