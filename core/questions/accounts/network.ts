import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { DuckDBConnection } from '@duckdb/node-api';
import { escapeUTF8 } from 'entities';
import type { Case } from '../../case/case.ts';
import { bind, sql, type Sql } from '../../case/sql.ts';
import { writeOutput } from '../../custody/output.ts';
import type { Job } from '../../jobs/job.ts';
import { redactorFor } from '../../report/redaction/rules.ts';
import { selectionSql } from '../../search/selection.ts';

export interface NetworkOptions {
  /** Only the posts that match. */
  query: string;
  redact: boolean;
}

export interface NetworkSize {
  accounts: number;
  ties: number;
}

const HEAD = `<?xml version="1.0" encoding="UTF-8"?>
<gexf xmlns="http://gexf.net/1.3" version="1.3">
<meta><creator>Afterword</creator></meta>
<graph defaultedgetype="directed" mode="static">
<attributes class="node">
<attribute id="official" title="official" type="boolean"/>
<attribute id="retweeted" title="retweeted" type="integer"/>
<attribute id="mentioned" title="mentioned" type="integer"/>
</attributes>
<nodes>
`;

/**
 * Who retweeted or mentioned whom, and how often; `source` is NULL where the author is unknown. The
 * mentions in a retweeted text are its writer's, and count once however often it was repeated.
 */
function tiesAmong(where: Sql): Sql {
  return sql`
    WITH chosen AS NOT MATERIALIZED (FROM posts WHERE ${where}),
    named AS (
      SELECT DISTINCT lower(CASE WHEN retweet THEN retweeted_author ELSE author END) AS source,
        word[2:] AS target, copy_key
      FROM (SELECT author, retweet, retweeted_author, copy_key, unnest(tokens) AS id FROM chosen)
        JOIN (FROM terms WHERE starts_with(word, '@')) USING (id))
    SELECT lower(author) AS source, lower(retweeted_author) AS target, 'retweet' AS kind,
      count(*) AS weight
    FROM chosen WHERE retweeted_author IS NOT NULL GROUP BY ALL
    UNION ALL
    SELECT source, target, 'mention', count(*) FROM named
    WHERE source IS DISTINCT FROM target GROUP BY ALL`;
}

/** In a redacted file the order of the accounts must not follow their names. */
const ACCOUNTS = sql`
  WITH ends AS (
    SELECT target AS name, kind, weight FROM ties
    UNION ALL SELECT source, NULL, 0 FROM ties WHERE source IS NOT NULL),
  counted AS (
    SELECT name, name IN (SELECT name FROM official_accounts) AS official,
      coalesce(sum(weight) FILTER (kind = 'retweet'), 0) AS retweeted,
      coalesce(sum(weight) FILTER (kind = 'mention'), 0) AS mentioned
    FROM ends GROUP BY name)
  SELECT row_number() OVER (ORDER BY retweeted DESC, mentioned DESC, hash(name)) AS id, * FROM counted`;

/** XML has no way to write most control characters. */
function xmlText(text: string): string {
  return escapeUTF8(text.replace(/[\p{Cc}\ufffe\uffff]/gu, ' '));
}

async function* linesOf(
  connection: DuckDBConnection,
  query: string,
  line: (cells: string[]) => string,
): AsyncGenerator<string> {
  for await (const chunk of await connection.stream(query)) {
    yield chunk
      .getRows()
      .map((row) => line(row.map(String)))
      .join('');
  }
}

async function* gexf(
  connection: DuckDBConnection,
  shown: (name: string) => string,
): AsyncGenerator<string> {
  yield HEAD;
  yield* linesOf(connection, 'FROM accounts ORDER BY id', ([id, name, ...figures]) => {
    const values = ['official', 'retweeted', 'mentioned'].map(
      (title, index) => `<attvalue for="${title}" value="${figures[index]}"/>`,
    );
    const label = xmlText(`@${shown(name)}`);
    return `<node id="${id}" label="${label}"><attvalues>${values.join('')}</attvalues></node>\n`;
  });
  yield '</nodes>\n<edges>\n';
  let edges = 0;
  yield* linesOf(
    connection,
    `SELECT a.id, b.id, kind, weight FROM ties
     JOIN accounts a ON a.name = source JOIN accounts b ON b.name = target ORDER BY ALL`,
    ([source, target, kind, weight]) =>
      `<edge id="${edges++}" source="${source}" target="${target}" kind="${kind}" label="${kind}" weight="${weight}"/>\n`,
  );
  yield '</edges>\n</graph>\n</gexf>\n';
}

/** Writes the retweet and mention network as GEXF 1.3, which Gephi opens. */
export async function exportNetwork(
  theCase: Case,
  path: string,
  options: NetworkOptions,
  job: Job,
): Promise<NetworkSize> {
  job.progress('Writing the network');
  const where = await selectionSql(theCase, { query: options.query });
  const redactor = options.redact ? await redactorFor(theCase) : undefined;
  const size = await writeOutput(theCase, path, (temporaryPath) =>
    theCase.connected(async (connection): Promise<NetworkSize> => {
      await connection.run(...bind(sql`CREATE TEMP TABLE ties AS ${tiesAmong(where)}`));
      await connection.run(...bind(sql`CREATE TEMP TABLE accounts AS ${ACCOUNTS}`));
      const lines = gexf(connection, (name) => redactor?.account(name) ?? name);
      await pipeline(lines, createWriteStream(temporaryPath), { signal: job.signal });
      const counted = await connection.runAndReadAll(
        'SELECT (SELECT count(*) FROM accounts), count(source) FROM ties',
      );
      const [accounts, ties] = counted.getRows()[0].map(Number);
      return { accounts, ties };
    }, job.signal),
  );
  await theCase.log('export', { format: 'gexf', ...options, ...size });
  return size;
}
