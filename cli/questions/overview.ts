import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import type { Job } from '../../core/jobs/job.ts';
import { countOf, formatNumber, isoTime } from '../../core/present/format.ts';
import {
  describeCollections,
  describeLanguages,
  describeRate,
  describeSpan,
} from '../../core/present/questions/coverage.ts';
import type { Coverage } from '../../core/questions/coverage/coverage.ts';
import { isoOrNull } from '../documents.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { describeGaps, withIsoEnds } from './gaps.ts';

function describe(coverage: Coverage, zone: string): string[] {
  const { posts, excluded, postsPerHour, languages, collections, support, gaps } = coverage;
  return [
    `${countOf(posts, 'post')}, ${formatNumber(excluded)} excluded`,
    `Span: ${describeSpan(coverage, zone)} (${zone})`,
    ...(postsPerHour === null ? [] : [`Rate: about ${describeRate(postsPerHour)}`]),
    ...(languages.length === 0 ? [] : [`Languages: ${describeLanguages(languages)}`]),
    ...(collections.length === 0 ? [] : [describeCollections(collections)]),
    '',
    ...support.map(({ subject, title, detail }) => `${subject}: ${title}. ${detail}`),
    '',
    ...describeGaps(gaps, zone),
  ];
}

async function overview(theCase: Case, options: JsonOption, job: Job): Promise<void> {
  const { coverageOf } = await import('../../core/questions/coverage/coverage.ts');
  const { displayZone } = await import('../../core/case/settings.ts');
  const [coverage, zone] = [await coverageOf(theCase, job), await displayZone(theCase)];
  const { posts, excluded, gaps, first, last, peak, ...rest } = coverage;
  const result = {
    posts,
    excluded,
    gaps: gaps.map(withIsoEnds),
    first: isoOrNull(first),
    last: isoOrNull(last),
    peak: peak && { ...peak, start: isoTime(peak.start) },
    ...rest,
  };
  await theCase.log('overview', { posts, excluded, gaps: gaps.length });
  print(options, result, () => describe(coverage, zone));
}

export function addOverviewCommand(program: Command): void {
  program
    .command('overview')
    .description('say what an archive covers, where its gaps are, and what it cannot support')
    .argument('<case>')
    .action((dir: string, options: JsonOption) =>
      withCase(dir, (theCase, job) => overview(theCase, options, job)),
    );
}
