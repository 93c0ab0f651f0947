/** Follows each text. */
export const END_OF_TEXT = '\x00';
/** Stands in for a missing one. */
export const NULL_TEXT = '\x01';

/**
 * Many texts as one run of UTF-8, which crosses to another thread, into a digest and into the
 * database far faster than strings do.
 */
export interface PackedTexts {
  bytes: Uint8Array;
  /** Where each text starts, and last where the bytes end. */
  starts: Uint32Array;
  /** 0 where a text is missing. */
  present: Uint8Array;
}

export function packTexts(texts: readonly (string | undefined)[]): PackedTexts {
  const present = new Uint8Array(texts.length).fill(1);
  const written = texts.map((text, row) => {
    if (text === undefined) present[row] = 0;
    return text ?? NULL_TEXT;
  });
  const bytes = Buffer.from([...written, ''].join(END_OF_TEXT));
  const starts = new Uint32Array(texts.length + 1);
  let ends = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0) starts[++ends] = at + 1;
  if (ends > texts.length) {
    // Some text holds the end mark itself.
    written.forEach((text, row) => (starts[row + 1] = starts[row] + Buffer.byteLength(text) + 1));
  }
  return { bytes, starts, present };
}
