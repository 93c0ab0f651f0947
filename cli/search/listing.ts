import { once } from 'node:events';
import { formatTime } from '../../core/present/format.ts';
import type { ExportedPost } from '../../core/search/export/columns.ts';
import type { Export } from '../../core/search/export/stream.ts';
import { plain } from '../terminal.ts';

const TIME_WIDTH = 21;
const AUTHOR_WIDTH = 16;

function shownTime({ time, date_only }: ExportedPost, zone: string): string {
  if (time === null) return 'undated';
  const moment = Date.parse(time);
  return date_only ? formatTime(moment, 'UTC', 'day') : formatTime(moment, zone, 'second');
}

function linesOf(piece: Uint8Array): string[] {
  return new TextDecoder().decode(piece).trimEnd().split('\n');
}

/** Posts for a person to read, one a line, from JSON lines. */
export async function* tableText(
  { exported, pieces }: Export,
  zone: string,
): AsyncIterable<string> {
  const timeHeading = `Time (${zone})`;
  const timeWidth = Math.max(TIME_WIDTH, timeHeading.length);
  const line = (time: string, author: string, text: string): string =>
    plain(
      `${time.padEnd(timeWidth)}  ${author.padEnd(AUTHOR_WIDTH)}  ${text}`.replace(/[\n\r]/g, ' '),
    );
  const lineOf = (post: ExportedPost): string => {
    const times = post.spread ?? post.copies ?? 1;
    const copies = times > 1 ? `[×${times}] ` : '';
    return `${line(shownTime(post, zone), post.author ?? '-', copies + post.text)}\n`;
  };
  if (exported > 0) yield `${line(timeHeading, 'Author', 'Text')}\n`;
  for await (const piece of pieces) {
    yield linesOf(piece)
      .map((json) => lineOf(JSON.parse(json) as ExportedPost))
      .join('');
  }
}

/** One JSON document, written as the JSON lines come. */
export async function* jsonText({ rows, pieces }: Export): AsyncIterable<string> {
  yield `{"count": ${rows}, "posts": [\n`;
  let separator = '';
  for await (const piece of pieces) {
    yield `${separator}${linesOf(piece).join('\n,')}\n`;
    separator = ',';
  }
  yield ']}\n';
}

export async function toStdout(pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
  const { stdout } = process;
  for await (const piece of pieces) {
    const text = stdout.isTTY
      ? plain(Buffer.from(piece).toString().replaceAll('\r\n', '\n'))
      : piece;
    if (!stdout.write(text)) await once(stdout, 'drain');
  }
}
