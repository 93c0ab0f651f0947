import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { Refusal } from '../../errors.ts';

export interface SavedPage {
  sha256: string;
  name: string;
  title: string;
  /** When it was published, if it says. */
  time: number | null;
}

export function savedPages(reader: Reader): Promise<SavedPage[]> {
  return reader.all<SavedPage>(sql`SELECT * EXCLUDE (text) FROM saved_pages ORDER BY time, sha256`);
}

/** Adds saved web pages to the case: all of them or, if one cannot be read, none. */
export async function addPages(theCase: Case, paths: string[]): Promise<void> {
  const { readPage } = await import('./read-page.ts');
  const pages = await Promise.all(paths.map(readPage));
  const added = pages.map(({ name, sha256 }) => ({ name, sha256 }));
  await theCase.write('pages', { added }, async (transaction) => {
    for (const { sha256, name, title, time, text } of pages) {
      await transaction.run(sql`DELETE FROM saved_pages WHERE sha256 = ${sha256}`);
      await transaction.run(
        sql`INSERT INTO saved_pages VALUES (${sha256}, ${name}, ${title}, ${time}, ${text})`,
      );
    }
  });
}

/** Removes a page, given its file name or its hash. */
export function removePage(theCase: Case, page: string): Promise<void> {
  return theCase.write('pages', { removed: page }, async (transaction) => {
    const removed = await transaction.all(
      sql`DELETE FROM saved_pages WHERE ${page} IN (name, sha256) RETURNING name`,
    );
    if (removed.length === 0) throw new Refusal(`The case has no saved page "${page}".`);
  });
}

/** Lists the link titles and saved paragraphs afresh, and returns how many there are. */
export async function collectPassages(transaction: Transaction): Promise<number> {
  await transaction.run(sql`
    DELETE FROM passages;
    INSERT INTO passages
    SELECT row_number() OVER (ORDER BY seq, page, text), * FROM (
      SELECT title AS page, arg_min(seq, (time, seq)) AS seq, min(time) AS time, title AS text
      FROM (SELECT seq, time, unnest(string_split(link_titles, chr(10))) AS title FROM posts WHERE link_titles <> '')
      GROUP BY title
      UNION ALL SELECT title, NULL, time, unnest(string_split(text, chr(10))) FROM saved_pages)
    WHERE text <> ''`);
  return transaction.value<number>(sql`SELECT count(*) FROM passages`);
}

export function countLinkTitles(reader: Reader): Promise<number> {
  return reader.value<number>(sql`SELECT count(seq) FROM passages`);
}
