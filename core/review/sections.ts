import pLimit from 'p-limit';
import { cached, type Lookup } from '../case/cache.ts';
import type { Case } from '../case/case.ts';
import { maskProfanity } from '../report/document/profanity.ts';
import { DRAFTING } from '../report/draft/settings.ts';
import type { Section } from '../report/section.ts';
import { ANALYSES, fitsSideBySide } from './analyses.ts';

const BROWSING = ['note', 'save search', 'forget search', 'detect languages', 'statements'];
const QUESTIONING = [...BROWSING, 'topic', 'claim', 'official accounts', 'dismiss suggestion'];
const LABELLING = ['label', 'import labels', 'task', 'remove task', 'spot check', 'threads'];
const EXTRACTING = ['places', 'extract', 'verdict'];

/** Frequent actions that have no bearing on an analysis. Any other has its sections drafted again. */
const UNAFFECTED_BY: Record<keyof typeof ANALYSES, string[]> = {
  // The query of a topic or a claim can ask about anything.
  questions: [],
  learning: [...QUESTIONING, ...EXTRACTING, 'replay', 'threads'],
  places: [...QUESTIONING, ...LABELLING],
  bursts: [...QUESTIONING, ...LABELLING, ...EXTRACTING],
  facts: [...QUESTIONING, ...LABELLING],
  periods: [...QUESTIONING, ...LABELLING, ...EXTRACTING, 'replay'],
  clusters: [...QUESTIONING, ...EXTRACTING, 'replay'],
};

const DRAFTED = Object.entries(ANALYSES).map(([name, analysis]) =>
  cached(`${name} sections`, (theCase) => analysis.sections(theCase), {
    except: [...DRAFTING, ...UNAFFECTED_BY[name as keyof typeof ANALYSES]],
  }),
);

export async function collectSections(theCase: Case, lookup: Lookup): Promise<Section[]> {
  const limit = pLimit((await fitsSideBySide(theCase)) ? DRAFTED.length : 1);
  return (await limit.map(DRAFTED, (sections) => sections[lookup](theCase))).flat();
}

/** Each section's findings, fit for a first screen: they may quote a post. */
export async function listFindings(
  theCase: Case,
): Promise<Pick<Section, 'id' | 'title' | 'findings' | 'stale'>[]> {
  return (await collectSections(theCase, 'recall')).map(({ id, title, findings, stale }) => ({
    id,
    title,
    stale,
    findings: findings.map((finding) => ({ ...finding, text: maskProfanity(finding.text) })),
  }));
}
