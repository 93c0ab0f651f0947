import { Refusal } from '../../errors.ts';
import { DEEPEST_JSON } from '../limits.ts';

const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Array.from(
  '"\\{}[]',
  (character) => character.charCodeAt(0),
);
/** A line that opens an object with a key beside its brace, as pretty-printers never do. */
const COMPACT_OBJECT = /,?\{ ?"/y;
const INDENT = /[ \t]*/y;

export function tooDeep(line: number): Refusal {
  return new Refusal(`the JSON at line ${line} nests past the limit of ${DEEPEST_JSON} levels`);
}

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/**
 * Where the object that opens at `start` ends, or -1 if that is beyond `text`. An object that was
 * cut off ends where the next one evidently begins.
 */
export function objectEnd(text: string, start: number, newline: string, line: number): number {
  const lineBreak = newline.charCodeAt(0);
  let depth = 0;
  let inString = false;
  /** The indentation of the object's own keys, once it has gone past its first line. */
  let keyIndent = -1;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === lineBreak) {
      if (inString && keyIndent < 0) return at;
      inString = false;
      const content = matchEnd(INDENT, text, at + 1);
      const indent = content - at - 1;
      const isOutdented = text.charCodeAt(content) === OPEN_BRACE && indent < keyIndent;
      if (isOutdented || matchEnd(COMPACT_OBJECT, text, at + 1) > 0) return at;
      if (keyIndent < 0) keyIndent = indent;
    } else if (inString) {
      if (code === QUOTE) inString = false;
      else if (code === BACKSLASH && text.charCodeAt(at + 1) !== lineBreak) at++;
    } else if (code === QUOTE) {
      inString = true;
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (++depth > DEEPEST_JSON) throw tooDeep(line);
    } else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && --depth === 0) {
      return at + 1;
    }
  }
  return -1;
}
