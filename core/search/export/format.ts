import { move } from '../../jobs/moved.ts';
import type { Arrangement, ExportFormat } from '../../present/view.ts';
import type { RedactionRules } from '../../report/redaction/redactor.ts';
import { END_OF_TEXT } from '../../text/packed.ts';
import type { Analyses } from '../analyses.ts';
import type { ExportedPost } from './columns.ts';
import { postOf } from './read-post.ts';
import { redactPost } from './redact.ts';
import { sheetRows } from './sheet.ts';
import { type Column, columnsOf } from './table.ts';
import { csvRows, jsonLines, numberedCells } from './text-formats.ts';

export interface Formatting {
  format: ExportFormat;
  arrangement: Arrangement;
  analyses: Analyses;
  redaction?: RedactionRules;
}

/** Some rows of an export. */
export interface Batch {
  /** How many rows come before these. */
  before: number;
  /** The rows in JSON, as the database writes them, packed. */
  bytes: Uint8Array;
}

export type Formatter = (batch: Batch) => Uint8Array;

type Format = (posts: ExportedPost[], columns: Column[], before: number) => string;

const FORMATS: Record<ExportFormat, Format> = {
  csv: csvRows,
  jsonl: jsonLines,
  xlsx: sheetRows,
  parquet: numberedCells,
};

/** Turns rows from the database into a piece of an export. */
export async function formatterFor(formatting: Formatting): Promise<Formatter> {
  const { format, arrangement, analyses, redaction } = formatting;
  const columns = columnsOf(analyses, arrangement);
  const redactor =
    redaction && new (await import('../../report/redaction/redactor.ts')).Redactor(redaction);
  return ({ before, bytes }) => {
    const lines = new TextDecoder().decode(bytes).split(END_OF_TEXT).slice(0, -1);
    const posts = lines.map((line) => postOf(JSON.parse(line) as unknown[], analyses));
    const shown = redactor ? posts.map((post) => redactPost(post, redactor)) : posts;
    return move(new TextEncoder().encode(FORMATS[format](shown, columns, before)));
  };
}
