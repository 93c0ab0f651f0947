import { displayZone } from '../case/settings.ts';
import { Refusal } from '../errors.ts';
import type { Analysis } from '../review/analysis.ts';
import { possibleOfficials } from './accounts/suggest.ts';
import { possibleClaims } from './claims/suggest.ts';
import { census } from './coverage/census.ts';
import { languages } from './coverage/languages.ts';
import { possibleJunk } from './exclusions/suggest.ts';
import { gapsInPosts } from './gaps/gaps.ts';
import { RESULT_KIND } from './remembered.ts';
import { claimsSection } from './sections/claims.ts';
import { coverageSection } from './sections/coverage.ts';
import { officialsSection } from './sections/officials.ts';
import { spreadSections } from './sections/spread.ts';
import { topicsSection } from './sections/topics.ts';
import { spread } from './spread/spread.ts';
import { topicComparison } from './topics/compare.ts';

const SURVEYS = [
  census,
  gapsInPosts,
  languages,
  spread,
  topicComparison,
  possibleJunk,
  possibleClaims,
  possibleOfficials,
];
const SECTIONS = [coverageSection, topicsSection, claimsSection, officialsSection, spreadSections];

export const analysis: Analysis = {
  async run(theCase, _hazard, job) {
    for (const survey of SURVEYS) await survey.read(theCase, job);
  },
  async sections(theCase) {
    const zone = await displayZone(theCase);
    return (await Promise.all(SECTIONS.map((section) => section(theCase, zone)))).flat();
  },
  reruns: [
    {
      kind: RESULT_KIND,
      run(copy, result, job) {
        const survey = SURVEYS.find(({ name }) => name === result.name);
        if (!survey) throw new Refusal(`This version has no survey “${result.name}”.`);
        return survey.redo(copy, result.options, job);
      },
    },
  ],
};
