import fc from 'fast-check';

fc.configureGlobal({ seed: 20130418, numRuns: 100 });
