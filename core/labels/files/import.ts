import { basename, parse } from 'node:path';
import { decodeXML } from 'entities';
import { bareId } from '../../archive/ids.ts';
import { readSmallTable, type SmallTable } from '../../archive/small-table.ts';
import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { fileDigest } from '../../custody/digest.ts';
import { Refusal } from '../../errors.ts';
import type { LabelImport } from '../../present/labels/decisions.ts';
import { corpusOf } from '../../text/corpus.ts';
import { ensureTask, nameKey } from '../definitions.ts';
import { addLabels, type How, type NewLabels } from '../store.ts';

const ID_COLUMNS = ['id', 'tweet id', 'post id', 'id_str', 'status id'];
const TEXT_COLUMNS = ['text', 'tweet text', 'tweet', 'full_text', 'content'];
const LABEL_COLUMNS = ['label', 'class', 'class label', 'category'];
const LINES_NAMED = 5;

export interface LabelImportOptions {
  /** By default the file's `task` column, or else the file's name. */
  task?: string;
  /** The column that holds the labels. */
  column?: string;
}

/** The apostrophe that keeps a spreadsheet from reading a formula is no part of a cell. */
const unescaped = (cell: string): string => cell.replace(/^'(?=[=+\-@])/, '');

function labelColumn(
  table: SmallTable,
  name: string,
  { column, task }: LabelImportOptions,
): number {
  const found = column ? table.column(column) : table.column(...LABEL_COLUMNS, task ?? 'label');
  if (found >= 0) return found;
  throw new Refusal(
    `${name}: no column "${column ?? 'label'}" among ${table.header.join(', ')}. Name the one that holds the labels.`,
  );
}

async function seqsByKey<Key>(
  reader: Reader,
  column: 'id' | 'copy_key',
  keys: Key[],
): Promise<Map<Key, number[]>> {
  if (keys.length === 0) return new Map();
  const key = column === 'id' ? sql`id` : sql`copy_key`;
  const rows = await reader.all<{ key: Key; seqs: number[] }>(sql`
    SELECT ${key} AS key, list(seq) AS seqs FROM imported_posts
    WHERE ${key} IN (SELECT unnest(${keys})) GROUP BY ${key}`);
  return new Map(rows.map((row) => [row.key, row.seqs]));
}

/** Each row's posts: by id or, where a spreadsheet has rounded that or there is none, by text. */
async function matchPosts(reader: Reader, table: SmallTable, name: string): Promise<number[][]> {
  const [idAt, textAt] = [table.column(...ID_COLUMNS), table.column(...TEXT_COLUMNS)];
  if (idAt < 0 && textAt < 0) {
    throw new Refusal(`${name}: a column "id" or "text" is needed to tell which post is meant.`);
  }
  const ids = table.rows.map((row) => bareId(unescaped(row[idAt] ?? '')));
  const byId = await seqsByKey(reader, 'id', ids);
  const texts = table.rows.map((row, at) =>
    byId.has(ids[at]) ? '' : decodeXML(row[textAt] ?? ''),
  );
  const { copyKey } = corpusOf(texts);
  // A text without words has the key 0, and tells no post from another.
  const byText = await seqsByKey(reader, 'copy_key', [...new Set(copyKey)].filter(Boolean));
  return ids.map((id, at) => byId.get(id) ?? byText.get(copyKey[at]) ?? []);
}

/** A label that had been spread stays so, and never passes for one that somebody read. */
function howOf(cell: string): How {
  const how = nameKey(cell);
  return how === 'thread' || how === 'copy' ? how : 'import';
}

/** Reads labels from a table, as one change. Rows that share task, author and note are one decision. */
export async function importLabels(
  theCase: Case,
  path: string,
  options: LabelImportOptions = {},
): Promise<LabelImport> {
  const name = basename(path);
  const expected = [...ID_COLUMNS, ...TEXT_COLUMNS, ...LABEL_COLUMNS, options.column ?? 'task'];
  const table = await readSmallTable(path, expected);
  const labelAt = labelColumn(table, name, options);
  const posts = await matchPosts(theCase, table, name);
  const [taskAt, howAt, whoAt, noteAt] = ['task', 'how', 'who', 'note'].map((c) => table.column(c));
  if (options.task && new Set(table.rows.map((row) => nameKey(row[taskAt] ?? ''))).size > 1) {
    throw new Refusal(`${name}: this file holds several tasks, so it cannot go into one.`);
  }

  const decisions = new Map<string, NewLabels & { seqs: number[]; labels: string[] }>();
  const given = new Map<string, { label: string; line: number }>();
  const unmatched: number[] = [];
  let labels = 0;
  table.rows.forEach((row, at) => {
    const cell = (column: number): string => unescaped(row[column] ?? '');
    const [label, line] = [cell(labelAt), table.lines[at]];
    if (label === '') return;
    if (posts[at].length === 0) return void unmatched.push(line);
    const task = options.task || cell(taskAt) || options.column || parse(name).name;
    const source = { task, how: howOf(cell(howAt)), who: cell(whoAt) || undefined };
    const note = cell(noteAt) || `From ${name}`;
    const key = JSON.stringify([source, note]);
    const decision = decisions.get(key) ?? { ...source, note, seqs: [], labels: [] };
    decisions.set(key, decision);
    labels++;
    for (const seq of posts[at]) {
      const earlier = given.get(`${seq} ${nameKey(task)}`);
      if (earlier && nameKey(earlier.label) !== nameKey(label)) {
        throw new Refusal(
          `${name}: lines ${earlier.line} and ${line} give one post both "${earlier.label}" and "${label}". Keep one.`,
        );
      }
      if (earlier) continue;
      given.set(`${seq} ${nameKey(task)}`, { label, line });
      decision.seqs.push(seq);
      decision.labels.push(label);
    }
  });
  if (labels === 0) {
    const cause = unmatched.length > 0 ? 'none of its posts is in this case' : 'it holds no labels';
    throw new Refusal(`${name}: ${cause}.`);
  }

  const details = { name, sha256: await fileDigest(path), labels, unmatched: unmatched.length };
  const tasks = new Set<string>();
  await theCase.write('import labels', details, async (transaction) => {
    for (const decision of decisions.values()) {
      tasks.add((await ensureTask(transaction, decision.task, new Set(decision.labels))).name);
      await addLabels(transaction, decision);
    }
  });
  const firstUnmatchedLines = unmatched.slice(0, LINES_NAMED);
  return { tasks: [...tasks], labels, unmatched: unmatched.length, firstUnmatchedLines };
}
