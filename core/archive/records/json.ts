import { DEEPEST_JSON } from '../limits.ts';
import { objectEnd, tooDeep } from './json-scan.ts';
import type { RawRecord } from './record.ts';
import { type Forced, Splitter } from './split.ts';

/** `window.YTD.tweets.part0 = `, `var posts = `. */
export const ASSIGNMENT = /^\s*(?:(?:var|let|const) +)?([\w$.]+)\s*=\s*(?=[[{])/;
/** The start of an object up to the list of objects that it wraps. */
const WRAPPER = /\{[^[]{0,10000}"\s*:\s*\[(?=\s*\{)/y;
const BETWEEN_RECORDS = ' \t\r\n,;\ufeff\u001e\0';
/** A line up to this long is tried as a record without first being scanned for its end. */
const SHORT_LINE = 64 * 1024;

/** It starts at the end of a key, which cannot occur inside a string. */
const LONG_INTEGER = /(?<=[^\\\s:,[{]":|[^\\\s:,[{]" ?: )(9\d{15}|\d{17,})(?:\.0)?(?=\s*[,}])/g;
/** A string, which is only passed over; Python's NaN or Infinity; or a comma after a last item. */
const NONSTANDARD = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(NaN|-?Infinity)|(?<=[^,\s]),(?=\s*[}\]])/g;

function standardised(written: string): string {
  return written.replace(
    NONSTANDARD,
    (_, text?: string, number?: string) => text ?? (number ? 'null' : ''),
  );
}

/** Parses an object with its long integers as strings. Undefined if it is not JSON. */
function parseExactly(written: string): unknown {
  try {
    // A tweet with an id_str has a string beside each of its long numbers.
    const plain = written.includes('"id_str"') && (JSON.parse(written) as { id?: unknown });
    if (plain && ('id_str' in plain || typeof plain.id !== 'number')) return plain;
    return JSON.parse(written.replace(LONG_INTEGER, '"$1"'));
  } catch {
    const standard = standardised(written);
    return standard === written ? undefined : parseExactly(standard);
  }
}

/**
 * Splits JSON into objects, whether they stand one a line, in an array (closed or not), or one
 * after another. Only one object is held at a time.
 */
export class ObjectSplitter extends Splitter {
  private openArrays = 0;

  constructor(
    newline: string,
    /** The length of what comes before the JSON. */
    private prefix = 0,
  ) {
    super(newline);
  }

  protected take(text: string, records: RawRecord[], forced: Forced): number {
    if (text.length < this.prefix) return 0;
    let at = this.prefix;
    this.pass(text.slice(0, at));
    this.prefix = 0;
    let lineEnd = -1;
    while (at < text.length) {
      const character = text[at];
      if (character === '[' || character === ']') {
        this.openArrays = character === '[' ? this.openArrays + 1 : 0;
        if (this.openArrays > DEEPEST_JSON) throw tooDeep(this.line);
        at++;
      } else if (BETWEEN_RECORDS.includes(character)) {
        if (character === this.newline) this.line++;
        at++;
      } else {
        const startsLine = lineEnd < at;
        if (startsLine) lineEnd = this.lineEnd(text, at);
        const isRecord = startsLine && this.takeLine(text.slice(at, lineEnd), records);
        const end = isRecord ? lineEnd : this.takeObject(text, at, records, forced);
        if (end < 0) break;
        at = end;
        this.openArrays = 0;
      }
    }
    return at;
  }

  private lineEnd(text: string, from: number): number {
    const end = text.indexOf(this.newline, from);
    return end < 0 ? text.length : end;
  }

  /** The quick way, for the usual file of one object a line. */
  private takeLine(line: string, records: RawRecord[]): boolean {
    const written = line.trimEnd();
    if (written.length > SHORT_LINE || !written.endsWith('}')) return false;
    const json = parseExactly(written);
    if (json !== undefined) records.push({ line: this.line, written, json });
    return json !== undefined;
  }

  /** Returns where to go on from, or -1 to wait for more text. */
  private takeObject(text: string, start: number, records: RawRecord[], forced: Forced): number {
    const isObject = text[start] === '{';
    let end = isObject
      ? objectEnd(text, start, this.newline, this.line)
      : text.indexOf(this.newline, start);
    if (end < 0 && !forced) return -1;
    if (end < 0 && forced === 'end') end = text.length;
    const json = isObject && end > 0 ? parseExactly(text.slice(start, end)) : undefined;
    const listStart = json === undefined ? this.wrappedList(text, start, end) : -1;
    if (listStart > 0) {
      this.pass(text.slice(start, listStart));
      return listStart;
    }
    if (end < 0) return -1;
    const written = text.slice(start, end);
    const { line } = this;
    if (json !== undefined) records.push({ line, written, json });
    else if (!/^[}\s]*$/.test(written)) records.push({ line, written, fault: 'not valid JSON' });
    this.pass(written);
    return end;
  }

  /** Where the posts start in a file that is one wrapper, too large to hold or left unclosed. */
  private wrappedList(text: string, start: number, end: number): number {
    WRAPPER.lastIndex = start;
    const opening = this.line === 1 && WRAPPER.exec(text)?.[0];
    if (!opening) return -1;
    const holdsPosts = /"(statuses|results|data|tweets|posts|feed)"\s*:\s*\[$/.test(opening);
    const opensLines = end === start + opening.length;
    return holdsPosts && (end < 0 || end === text.length || opensLines) ? WRAPPER.lastIndex : -1;
  }
}
