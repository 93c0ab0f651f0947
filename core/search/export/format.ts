import { move } from '../../jobs/moved.ts';
import type { Arrangement, ExportFormat } from '../../present/view.ts';
import type { RedactionRules } from '../../report/redaction/redactor.ts';
import { END_OF_TEXT } from '../../text/packed.ts';
import type { Analyses } from '../analyses.ts';
import type { ExportedPost } from './columns.ts';
import { postOf } from './read-post.ts';
import { redactPost } from './redact.ts';
import { type Column, columnsOf } from './table.ts';
import { csvRows, jsonLines, listedCells, numberedCells } from './text-formats.ts';

export interface Formatting {
  format: ExportFormat;
  arrangement: Arrangement;
  analyses: Analyses;
  redaction?: RedactionRules;
}

/** Takes some rows in JSON, as the database writes them, packed. */
export type Formatter = (rows: Uint8Array) => Uint8Array;

type Format = (posts: ExportedPost[], columns: Column[]) => string;

const FORMATS: Record<ExportFormat, Format> = {
  csv: csvRows,
  jsonl: jsonLines,
  xlsx: listedCells,
  parquet: numberedCells,
};

/** Turns rows from the database into a piece of an export. */
export async function formatterFor(formatting: Formatting): Promise<Formatter> {
  const { format, arrangement, analyses, redaction } = formatting;
  const columns = columnsOf(analyses, arrangement);
  const redactor =
    redaction && new (await import('../../report/redaction/redactor.ts')).Redactor(redaction);
  return (rows) => {
    const lines = new TextDecoder().decode(rows).split(END_OF_TEXT).slice(0, -1);
    const posts = lines.map((line) => postOf(JSON.parse(line) as unknown[], analyses));
    const shown = redactor ? posts.map((post) => redactPost(post, redactor)) : posts;
    return move(new TextEncoder().encode(FORMATS[format](shown, columns)));
  };
}
