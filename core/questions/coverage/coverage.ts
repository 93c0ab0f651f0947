import type { Case } from '../../case/case.ts';
import type { Job } from '../../jobs/job.ts';
import { HOUR } from '../../present/format.ts';
import type { LanguageShare, Collection, Census } from '../../present/questions/coverage.ts';
import type { Gap } from '../../present/questions/gaps.ts';
import { countExcluded } from '../exclusions/exclusions.ts';
import { collectionGaps } from '../gaps/gaps.ts';
import { census } from './census.ts';
import { listCollections } from './collection.ts';
import { languages } from './languages.ts';
import { type Support, supportOf } from './support.ts';

/** What the archive holds, and what it can and cannot support. */
export interface Coverage extends Census {
  excluded: number;
  /** The mean from the first post to the last, where they are an hour or more apart. */
  postsPerHour: number | null;
  languages: LanguageShare[];
  collections: Collection[];
  gaps: Gap[];
  support: Support[];
}

export async function coverageOf(theCase: Case, job?: Job): Promise<Coverage> {
  const [counted, spoken, gaps, collections, excluded] = await Promise.all([
    census.read(theCase, job),
    languages.read(theCase, job),
    collectionGaps(theCase, job),
    listCollections(theCase),
    countExcluded(theCase),
  ]);
  const hours = ((counted.last ?? 0) - (counted.first ?? 0)) / HOUR;
  return {
    ...counted,
    excluded,
    postsPerHour: hours >= 1 ? (counted.timed + counted.dateOnly) / hours : null,
    languages: spoken,
    collections,
    gaps,
    support: supportOf(counted, spoken, collections),
  };
}
