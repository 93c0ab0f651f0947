import type { Case } from '../case/case.ts';
import { displayZone } from '../case/settings.ts';
import { hazardOf } from '../hazards/guess.ts';
import type { Section } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { areFactsFresh, ensureExtracted, extractFacts } from './extract.ts';
import { infoboxOf } from './infobox/infobox.ts';
import { infoboxSection } from './section.ts';

async function sections(theCase: Case): Promise<Section[]> {
  const isFresh = await areFactsFresh(theCase);
  if (isFresh === undefined) return [];
  const infobox = await infoboxOf(theCase, (await hazardOf(theCase)).name);
  const section = infoboxSection(infobox, await displayZone(theCase));
  return section ? [{ ...section, stale: !isFresh }] : [];
}

export const analysis: Analysis = {
  run: (theCase, _, job) => ensureExtracted(theCase, job),
  sections,
  reruns: [
    {
      kind: 'facts',
      run: (copy, _, job) => extractFacts(copy, job),
      views: ['found_facts', 'post_statements'],
    },
  ],
};
