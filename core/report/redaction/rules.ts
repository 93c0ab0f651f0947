import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { officialAccounts } from '../../questions/accounts/official.ts';
import { type RedactionRules, Redactor } from './redactor.ts';

/** Kept beside the database and not in it, so that no export, log or bundle can carry it. */
const KEY_FILE = 'redaction.key';
const KEY_BYTES = 32;

/**
 * A name such as "Tacloban" is the event's own word, whoever has it as a handle, if this many
 * different posts use it as a word, and this many times as many as use it as an account.
 */
const LEAST_USES_AS_WORD = 25;
const TIMES_MORE_AS_WORD = 10;

function keyOf(theCase: Case): Promise<string> {
  return theCase.inTurn('redaction key', async () => {
    const path = join(theCase.dir, KEY_FILE);
    if (!existsSync(path)) {
      await writeFile(path, randomBytes(KEY_BYTES).toString('hex'), { mode: 0o600 });
    }
    const key = (await readFile(path, 'utf8')).trim();
    if (key.length < 2 * KEY_BYTES) {
      throw new Refusal(`${path}: the key is damaged. Remove it to start with new pseudonyms.`);
    }
    return key;
  });
}

/** Every account that wrote, was retweeted or was mentioned, less the event's own words. */
async function accountNames(reader: Reader, signal?: AbortSignal): Promise<string> {
  const names = await reader.value<string | null>(
    sql`
    WITH uses AS (
        SELECT word, posts, texts FROM terms JOIN (
          SELECT id, count(*) AS posts, count(*) FILTER (NOT retweet) AS texts
          FROM (SELECT unnest(tokens) AS id, retweet FROM imported_posts) GROUP BY id) USING (id)),
      accounts AS (
        SELECT name, sum(posts) AS posts FROM (
          SELECT lower(ltrim(unnest([author, retweeted_author]), '@')) AS name, 1 AS posts
          FROM imported_posts
          UNION ALL SELECT lower(author), 1 FROM context_posts
          UNION ALL SELECT word[2:], posts FROM uses WHERE word[1] = '@')
        WHERE name <> '' GROUP BY name)
    SELECT string_agg(name, chr(10)) FROM accounts LEFT JOIN uses ON word = name
    WHERE NOT regexp_full_match(name, '\\pL+')
      OR coalesce(texts, 0) < greatest(${LEAST_USES_AS_WORD}, ${TIMES_MORE_AS_WORD} * accounts.posts)`,
    signal,
  );
  return names ?? '';
}

/** What a `Redactor` needs, as plain data that can go to a worker. */
export async function redactionRules(theCase: Case, signal?: AbortSignal): Promise<RedactionRules> {
  return {
    key: await keyOf(theCase),
    allowed: await officialAccounts(theCase),
    accounts: await accountNames(theCase, signal),
  };
}

export async function redactorFor(theCase: Case): Promise<Redactor> {
  return new Redactor(await redactionRules(theCase));
}
