import type { Section } from '../section.ts';
import { isOfKind } from './order.ts';

export const SUMMARY = 'summary';

/** What an emergency manager asks first: the harm, the timing, the needs, the places, the rumours. */
const MOST_TELLING = [
  'infobox',
  'timeline',
  'first-reports',
  'needs',
  'map',
  'claims',
  'officials',
  'periods',
  'types',
  'alerts',
  'topics',
  'threads',
  'amplified',
];
/** With the caveat, they fill half a page. */
const MOST_FINDINGS = 7;

/** The leading findings of the most telling sections, and last what the archive can bear. */
export function summaryOf(sections: Section[]): Section | undefined {
  const ofKind = (kind: string): Section[] =>
    sections.filter(({ id, findings }) => isOfKind(id, kind) && findings.length > 0).slice(0, 1);
  const leading = [...MOST_TELLING.flatMap(ofKind).slice(0, MOST_FINDINGS), ...ofKind('coverage')];
  if (leading.length === 0) return undefined;
  return {
    id: SUMMARY,
    title: 'Key findings',
    findings: leading.map(({ findings }) => findings[0]),
    blocks: [],
    methods: [],
    limits: [],
    stale: leading.some(({ stale }) => stale),
  };
}
