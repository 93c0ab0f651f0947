import { countOf, formatNumber } from '../format.ts';

interface Counts {
  records: number;
  kept: number;
  duplicates: number;
  skipped: Record<string, number>;
}

export function skippedInAll({ skipped }: Pick<Counts, 'skipped'>): number {
  return Object.values(skipped).reduce((sum, count) => sum + count, 0);
}

/** "120 records = 100 kept + 15 duplicates + 5 skipped (delete notice: 5)". */
export function describeTally(counts: Counts): string {
  const reasons = Object.entries(counts.skipped).map(
    ([why, count]) => `${why}: ${formatNumber(count)}`,
  );
  return (
    `${countOf(counts.records, 'record')} = ${formatNumber(counts.kept)} kept + ` +
    `${countOf(counts.duplicates, 'duplicate')} + ${formatNumber(skippedInAll(counts))} skipped` +
    (reasons.length > 0 ? ` (${reasons.join(', ')})` : '')
  );
}
