import type { DuckDBConnection, DuckDBDataChunk } from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import { sum } from 'd3-array';
import { copyVector } from '../../case/copy-vectors.ts';
import { bind, empty, join, raw, sql, type Sql } from '../../case/sql.ts';
import type { PackedTexts } from '../../text/packed.ts';
import type { Analyses } from '../analyses.ts';
import { PROBABILITY_STEPS, STORED } from './read-post.ts';

/** The rows of a view, and what to say of each. */
export interface Listing {
  rows: Sql;
  order: Sql;
  limit: number | undefined;
  analyses: Analyses;
  /** A table has room for the probability of the predicted label alone. */
  isTable: boolean;
}

/** The listed posts from one stretch of the case, with the first and last of their places. */
type Stretch = Record<'firstSeq' | 'lastSeq' | 'firstPlace' | 'lastPlace', number>;

/** Posts are joined to their analyses this many at a time, which bounds the memory that it takes. */
const SEQS_A_STRETCH = 61_440;

/** Each selects a `seq` and what was `found` about that post. */
function findings({ analyses: { models, facts, places }, isTable }: Listing): Sql[] {
  const steps = raw(`lambda share: round(share::DOUBLE * ${PROBABILITY_STEPS})::INTEGER`);
  const shares = isTable ? sql`[probabilities[choice + 1]]` : sql`probabilities`;
  const predictions = models.map(
    ({
      model,
    }) => sql`SELECT seq, list_prepend(choice, list_transform(${shares}, ${steps})) AS found
      FROM predicted WHERE run = (SELECT run FROM classifications WHERE model = ${model})`,
  );
  // An ORDER BY within list() would keep a table for each post.
  const inTextOrder = (table: Sql, item: Sql): Sql => sql`
    SELECT seq, list_transform(list_sort(list({start: start, item: ${item}})), lambda one: one.item)
      AS found FROM ${table} GROUP BY seq`;
  return [
    ...predictions,
    ...(facts ? [inTextOrder(sql`post_facts`, sql`{attribute: attribute, value: value}`)] : []),
    ...(places ? [inTextOrder(sql`post_places`, sql`{text: text}`)] : []),
  ];
}

/** One JSON array a row, which crosses from the database far faster than twenty columns do. */
function linesOf({ firstSeq, lastSeq }: Stretch, listing: Listing): Sql {
  const part = (table: Sql): Sql =>
    sql`(FROM ${table} WHERE seq BETWEEN ${firstSeq} AND ${lastSeq})`;
  const joins = findings(listing).map(
    (found, index) =>
      sql`LEFT JOIN ${part(sql`(${found})`)} AS ${raw(`about_${index}`)} USING (seq)`,
  );
  const values = [...STORED, ...joins.map((_, index) => `about_${index}.found`)];
  return sql`SELECT json_array(${join(values.map(raw))})::VARCHAR AS line, place_in_list
    FROM ${part(sql`listed`)} JOIN ${part(sql`imported_posts`)} USING (seq)
    ${join([empty, ...joins], ' ')}`;
}

/** Notes which posts to export, in a table that lasts as long as the connection. */
async function list(connection: DuckDBConnection, listing: Listing): Promise<Stretch[]> {
  const { rows, order, limit } = listing;
  const listed = sql`SELECT seq, copies, spread FROM ${rows} ${order}
    ${limit === undefined ? empty : sql`LIMIT ${limit}`}`;
  await connection.run(
    ...bind(sql`CREATE TEMP TABLE listed AS
      SELECT *, (row_number() OVER ())::UINTEGER AS place_in_list FROM (${listed})`),
  );
  const stretches = await connection.runAndReadAll(`
    SELECT min(seq) AS firstSeq, max(seq) AS lastSeq,
      min(place_in_list) AS firstPlace, max(place_in_list) AS lastPlace
    FROM listed GROUP BY seq // ${SEQS_A_STRETCH} ORDER BY firstPlace`);
  return stretches.getRowObjectsJS() as Stretch[];
}

/** As bytes, which go to a worker without becoming strings on the way. */
function packed(chunk: DuckDBDataChunk): PackedTexts {
  const { rowCount } = chunk;
  const size = sum(chunk.getColumnValues(1) as number[]) + rowCount;
  const lines = {
    bytes: new Uint8Array(size),
    starts: new Uint32Array(rowCount + 1),
    present: new Uint8Array(rowCount),
  };
  copyVector(duckdb.data_chunk_get_vector(chunk.chunk, 0), rowCount, lines, 0);
  // The garbage collector does not know how much memory a chunk holds.
  chunk.reset();
  return lines;
}

async function* inOrder(connection: DuckDBConnection, lines: Sql): AsyncIterable<PackedTexts> {
  const statement = sql`SELECT line, strlen(line)::UINTEGER FROM (${lines}) ORDER BY place_in_list`;
  for await (const chunk of await connection.stream(...bind(statement))) yield packed(chunk);
}

/** The rows of a listing in order, as JSON, some thousands at a time. Closing `connection` tidies up. */
export async function* listedRows(
  connection: DuckDBConnection,
  listing: Listing,
  signal: AbortSignal,
): AsyncIterable<PackedTexts> {
  const stretches = await list(connection, listing);
  const parts = stretches.map((stretch) => linesOf(stretch, listing));
  const followOn = stretches.every(
    ({ firstPlace }, index) => index === 0 || firstPlace > stretches[index - 1].lastPlace,
  );
  if (followOn) {
    for (const lines of parts) yield* inOrder(connection, lines);
    return;
  }
  // The database moves what does not fit in memory to the case's spill folder, and sorts it there.
  await connection.run('CREATE TEMP TABLE unsorted (line VARCHAR, place_in_list UINTEGER)');
  for (const lines of parts) {
    signal.throwIfAborted();
    await connection.run(...bind(sql`INSERT INTO unsorted ${lines}`));
  }
  yield* inOrder(connection, sql`FROM unsorted`);
}
