import { countOf, formatNumber } from '../format.ts';

/** Digests, which only `verify` can read. */
const SEALS = ['seals', 'unsealed', 'ledger', 'computed'];
/** They matter to a rerun, and say nothing at a glance. */
const FINE_PRINT = ['sha256', 'revision', 'options'];
const LONGEST_LIST = 3;

function inLine(details: string, left: string[], show: (value: unknown) => string): string {
  try {
    return Object.entries(JSON.parse(details) as object)
      .filter(([name, value]) => !left.includes(name) && value !== null && show(value) !== '')
      .map(([name, value]) => `${name}: ${show(value)}`)
      .join(', ');
  } catch {
    // A log that has been tampered with must still be readable.
    return details;
  }
}

/** A thing with a name goes by it, and a long list by its length. */
function inBrief(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    return value.length > LONGEST_LIST
      ? countOf(value.length, 'item')
      : value.map(inBrief).join(', ');
  }
  if ('name' in value) return inBrief(value.name);
  return Object.entries(value)
    .map(([name, part]) => `${name} ${inBrief(part)}`)
    .join(' · ');
}

/** An entry's details in a line. */
export function describeDetails(details: string): string {
  return inLine(details, SEALS, JSON.stringify);
}

/** As much of an entry's details as can be taken in at a glance. */
export function summariseDetails(details: string): string {
  return inLine(details, [...SEALS, ...FINE_PRINT], inBrief);
}
