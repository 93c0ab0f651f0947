import { z } from 'zod';
import { type Reader, sql } from '../../case/sql.ts';

/** What is known of how one source was collected. */
export interface Collection {
  source: string;
  /** The posts that the case took from it. */
  kept: number;
  /** The event, as the collector named it. */
  event: string | null;
  collector: string | null;
  /** The collector's keywords, or the query that the analyst recorded for the source. */
  keywords: string[];
  /** How many posts the collector gathered in all. */
  total: number | null;
}

/** The parts of a CrisisLex event description that bear on coverage. */
const eventDescription = z.object({
  name: z.string().nullish(),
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
  const sources = await reader.all<{
    name: string;
    kept: number;
    collector?: string | null;
    query?: string | null;
    event_description?: string | null;
  }>(sql`FROM sources ORDER BY id`);
  return sources
    .map((source): Collection => {
      const { name, keywords, size } = readDescription(source.event_description ?? null);
      const total = Object.values(size ?? {}).reduce((a: number, b) => a + (b ?? 0), 0);
      return {
        source: source.name,
        kept: source.kept,
        event: name ?? null,
        collector: source.collector || null,
        keywords: source.query ? [source.query] : [...new Set(keywords)],
        total: total || null,
      };
    })
    .filter(({ collector, keywords, total }) => collector || keywords.length > 0 || total);
}
