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

export function totalOf(files: Counts[]): Counts {
  const total: Counts = { records: 0, kept: 0, duplicates: 0, skipped: {} };
  for (const { records, kept, duplicates, skipped } of files) {
    total.records += records;
    total.kept += kept;
    total.duplicates += duplicates;
    for (const why in skipped) total.skipped[why] = (total.skipped[why] ?? 0) + skipped[why];
  }
  return total;
}

/** "120 records = 100 kept + 15 duplicates + 5 skipped (delete notice: 5)". */
export function describeTally(counts: Counts, { reasons: withReasons = true } = {}): string {
  const reasons = Object.entries(counts.skipped).map(
    ([why, count]) => `${why}: ${formatNumber(count)}`,
  );
  return (
    `${countOf(counts.records, 'record')} = ${formatNumber(counts.kept)} kept + ` +
    `${countOf(counts.duplicates, 'duplicate')} + ${formatNumber(skippedInAll(counts))} skipped` +
    (withReasons && reasons.length > 0 ? ` (${reasons.join(', ')})` : '')
  );
}
