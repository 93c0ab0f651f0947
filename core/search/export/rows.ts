import type { Case } from '../../case/case.ts';
import { bind, empty, join, raw, sql, type Sql } from '../../case/sql.ts';
import { isoTime } from '../../present/format.ts';
import type { Analyses } from '../analyses.ts';
import { EXPORT_COLUMNS, type ExportedPost } from './columns.ts';

/** The rows of a view, and what to say of each. */
export interface Listing {
  rows: Sql;
  order: Sql;
  limit: number | undefined;
  analyses: Analyses;
}

/** Probabilities are stored in single precision. */
const PROBABILITY_STEPS = 1e6;
/** These are always given, if only as null or false. */
const ALWAYS_GIVEN = 5;
const STORED = [...EXPORT_COLUMNS, 'copies', 'spread'] as const;

function analysisJoins({ models, facts, places }: Analyses): { value: Sql; from: Sql }[] {
  const joins = models.map(
    ({ model }) => sql`SELECT seq, {label: label, probabilities: probabilities} AS found
      FROM predictions WHERE model = ${model}`,
  );
  if (facts) {
    joins.push(sql`SELECT seq, list({attribute: attribute, value: value} ORDER BY start, attribute)
      AS found FROM post_facts GROUP BY seq`);
  }
  if (places) {
    joins.push(sql`SELECT seq, list({text: text} ORDER BY start) AS found
      FROM post_places GROUP BY seq`);
  }
  return joins.map((found, index) => ({
    value: raw(`analysis_${index}.found`),
    from: sql`LEFT JOIN (${found}) AS ${raw(`analysis_${index}`)} USING (seq)`,
  }));
}

/** One JSON array a row, which crosses from the database far faster than twenty columns do. */
function statementOf({ rows, order, limit, analyses }: Listing): Sql {
  const joins = analysisJoins(analyses);
  const values = [...STORED.map(raw), ...joins.map(({ value }) => value)];
  return sql`
    SELECT json_array(${join(values)})::VARCHAR
    FROM (SELECT seq, copies, spread, rank, first_time FROM ${rows}
      ${limit === undefined ? empty : sql`${order} LIMIT ${limit}`})
    JOIN imported_posts USING (seq) ${join([empty, ...joins.map(({ from }) => from)], ' ')}
    ${order}`;
}

function predictionsOf(values: unknown[], { models }: Analyses): ExportedPost['predictions'] {
  const predictions = models.flatMap(({ model, labels }, index) => {
    const found = values[index] as { label: string; probabilities: number[] } | null;
    if (found === null) return [];
    const rounded = found.probabilities.map(
      (share) => Math.round(share * PROBABILITY_STEPS) / PROBABILITY_STEPS,
    );
    const probabilities = Object.fromEntries(labels.map((label, at) => [label, rounded[at]]));
    return [[model, { label: found.label, probabilities }] as const];
  });
  return predictions.length > 0 ? Object.fromEntries(predictions) : undefined;
}

function postOf(values: unknown[], analyses: Analyses): ExportedPost {
  const post: Record<string, unknown> = {};
  STORED.forEach((name, index) => {
    const value = values[index];
    if (index < ALWAYS_GIVEN || (value !== null && value !== false)) post[name] = value;
  });
  if (post.time !== null) post.time = isoTime(post.time as number);
  if (post.links) post.links = (post.links as string).split('\n');
  if (post.link_titles) post.link_titles = (post.link_titles as string).split('\n');
  const found = values.slice(STORED.length);
  if (analyses.models.length > 0) post.predictions = predictionsOf(found, analyses);
  if (analyses.facts) post.facts = found[analyses.models.length] ?? [];
  if (analyses.places) post.places = found.at(-1) ?? [];
  return post as unknown as ExportedPost;
}

/** Lends `read` the posts of a listing in order, a few thousand at a time. */
export function streamPosts<Result>(
  theCase: Case,
  listing: Listing,
  read: (batches: AsyncIterable<ExportedPost[]>) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  return theCase.connected(async (connection) => {
    const result = await connection.stream(...bind(statementOf(listing)));
    async function* batches(): AsyncIterable<ExportedPost[]> {
      for await (const chunk of result) {
        signal.throwIfAborted();
        const lines = chunk.getColumnValues(0) as string[];
        yield lines.map((line) => postOf(JSON.parse(line) as unknown[], listing.analyses));
      }
    }
    return read(batches());
  }, signal);
}
