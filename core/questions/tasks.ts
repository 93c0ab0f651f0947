export { findStrays } from './exclusions/strays.ts';
export { findGaps } from './gaps/find.ts';
