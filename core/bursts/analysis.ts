import type { Analysis } from '../review/analysis.ts';

export const analysis: Analysis = { sections: () => Promise.resolve([]) };
