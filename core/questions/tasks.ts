export { findGaps } from './gaps/find.ts';
