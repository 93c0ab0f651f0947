import { sum } from 'd3-array';
import { z } from 'zod';
import { listSources } from '../../archive/sources.ts';
import type { Reader } from '../../case/sql.ts';
import type { Collection } from '../../present/questions/coverage.ts';

/** The parts of a CrisisLex event description that bear on coverage. */
const eventDescription = z.object({
  keywords: z.array(z.string()).nullish(),
  size: z.record(z.string(), z.number().nullable()).nullish(),
});

function readDescription(text: string | null): z.output<typeof eventDescription> {
  try {
    return eventDescription.parse(JSON.parse(text ?? '{}'));
  } catch {
    // A description is only a courtesy of the collector, and the posts stand without it.
    return {};
  }
}

/** The sources of which anything is known. */
export async function listCollections(reader: Reader): Promise<Collection[]> {
  return (await listSources(reader))
    .map((source): Collection => {
      const { keywords, size } = readDescription(source.eventDescription);
      const total = sum(Object.values(size ?? {}));
      return {
        kept: source.kept + source.duplicates,
        collector: source.collector || null,
        keywords: [...new Set([...(keywords ?? []), ...(source.query ? [source.query] : [])])],
        total: total || null,
      };
    })
    .filter(({ collector, keywords, total }) => collector || keywords.length > 0 || total);
}

/** How many posts the case has of how many were gathered, where a source is only a sample. */
export function sampleOf(collections: Collection[]): { kept: number; total: number } | undefined {
  const samples = collections.filter(({ kept, total }) => total !== null && total > kept);
  if (samples.length === 0) return undefined;
  return { kept: sum(samples, ({ kept }) => kept), total: sum(samples, ({ total }) => total) };
}
