import { once } from 'node:events';
import { formatTime } from '../../core/present/format.ts';
import type { ExportedPost } from '../../core/search/export/columns.ts';
import type { ExportCounts } from '../../core/search/export/export.ts';
import type { Export } from '../../core/search/export/table.ts';
import { jsonLine } from '../../core/search/export/text-formats.ts';
import { plain } from '../terminal.ts';

const TIME_WIDTH = 21;
const AUTHOR_WIDTH = 16;

function shownTime({ time, date_only }: ExportedPost, zone: string): string {
  if (time === null) return 'undated';
  const moment = Date.parse(time);
  return date_only ? formatTime(moment, 'UTC', 'day') : formatTime(moment, zone, 'second');
}

/** Posts for a person to read, one a line. */
export async function* tableText({ size, batches }: Export, zone: string): AsyncIterable<string> {
  const line = (time: string, author: string, text: string): string =>
    plain(
      `${time.padEnd(TIME_WIDTH)}  ${author.padEnd(AUTHOR_WIDTH)}  ${text}`.replace(/[\n\r]/g, ' '),
    );
  const lineOf = (post: ExportedPost): string => {
    const times = post.spread ?? post.copies ?? 1;
    const copies = times > 1 ? `[×${times}] ` : '';
    return `${line(shownTime(post, zone), post.author ?? '-', copies + post.text)}\n`;
  };
  if (size > 0) yield `${line(`Time (${zone})`, 'Author', 'Text')}\n`;
  for await (const posts of batches) yield posts.map(lineOf).join('');
}

/** One JSON document, written as the posts come. */
export async function* jsonText(
  { batches }: Export,
  { rows }: ExportCounts,
): AsyncIterable<string> {
  yield `{"count": ${rows}, "posts": [\n`;
  let separator = '';
  for await (const posts of batches) {
    yield separator + posts.map(jsonLine).join(',');
    separator = ',';
  }
  yield ']}\n';
}

export async function toStdout(pieces: AsyncIterable<string>): Promise<void> {
  const { stdout } = process;
  for await (const piece of pieces) {
    const text = stdout.isTTY ? plain(piece.replaceAll('\r\n', '\n')) : piece;
    if (!stdout.write(text)) await once(stdout, 'drain');
  }
}
