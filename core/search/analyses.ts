import { type Reader, sql } from '../case/sql.ts';

/** What has been worked out about each post so far. */
export interface Analyses {
  models: { model: string; labels: string[] }[];
  facts: boolean;
  places: boolean;
}

export async function analysesOf(reader: Reader): Promise<Analyses> {
  const hasRun = async (kind: string): Promise<boolean> =>
    (await reader.first(sql`SELECT id FROM results WHERE kind = ${kind} LIMIT 1`)) !== undefined;
  return {
    models: await reader.all(sql`SELECT model, labels FROM classifications ORDER BY model`),
    facts: await hasRun('facts'),
    places: await hasRun('places'),
  };
}
