import Papa from 'papaparse';
import { importArchives } from '../../core/archive/import.ts';
import { Case } from '../../core/case/case.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { atEnd, scratchFile, scratchFolder } from './scratch.ts';

export const START = Date.UTC(2020, 0, 6);

type TestPost = string | { text: string; time?: number; author?: string };

/** A CSV archive. By default posts are a minute apart from START, each by another author. */
export function archiveOf(posts: TestPost[], name = 'posts.csv') {
  const rows = posts.map((given, index) => {
    const post = typeof given === 'string' ? { text: given } : given;
    return {
      id: String(index + 1),
      created_at: new Date(post.time ?? START + index * 60_000).toISOString(),
      author: post.author ?? `user${index + 1}`,
      text: post.text,
    };
  });
  return scratchFile(name, Papa.unparse(rows));
}

/** An open case holding `posts`, which closes when the test file ends. */
export async function caseOf(posts: TestPost[] = []) {
  const theCase = await Case.open(scratchFolder(), { create: true });
  atEnd(() => theCase.close());
  if (posts.length > 0) await importArchives(theCase, [archiveOf(posts)], {}, quietJob());
  return theCase;
}
