import type { Analysis } from '../review/analysis.ts';
import { ensureClassified } from './classify.ts';

export const analysis: Analysis = {
  async run(theCase, hazard, job) {
    const models = [
      'informative',
      'type',
      'source',
      ...(hazard.profile === 'fire' ? ['fire'] : []),
    ];
    for (const model of models) await ensureClassified(theCase, model, job);
  },
  sections: () => Promise.resolve([]),
};
