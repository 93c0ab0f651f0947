import type { Case } from '../case/case.ts';
import { displayZone } from '../case/settings.ts';
import { hazardOf } from '../hazards/guess.ts';
import { hazardNamed } from '../hazards/hazards.ts';
import type { Section } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { areFactsFresh, ensureExtracted, extractFacts, type FactCounts } from './extract.ts';
import { caseInfobox } from './infobox/infobox.ts';
import { infoboxSection } from './section.ts';
import { parseStatements, renewStatements, STATEMENTS } from './store/statements.ts';

async function sections(theCase: Case): Promise<Section[]> {
  const hazard = await hazardOf(theCase);
  const isFresh = await areFactsFresh(theCase, hazard);
  if (isFresh === undefined) return [];
  const infobox = await caseInfobox.read(theCase);
  const section = infoboxSection(infobox, await displayZone(theCase));
  return section ? [{ ...section, stale: !isFresh }] : [];
}

export const analysis: Analysis = {
  async run(theCase, hazard, job) {
    await ensureExtracted(theCase, job, hazard);
    await renewStatements(theCase, job);
  },
  sections,
  reruns: [
    {
      kind: 'facts',
      run: (copy, { options }, job) =>
        extractFacts(copy, hazardNamed((options as { hazard: string }).hazard), job),
      views: ['found_facts'],
      compared: (value) => (value as FactCounts).facts,
    },
    {
      kind: STATEMENTS,
      run: (copy, _, job) => parseStatements(copy, job),
      views: ['post_statements'],
    },
  ],
};
