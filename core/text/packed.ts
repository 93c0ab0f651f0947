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

/** A UTF-16 unit takes at most this many bytes in UTF-8. */
const BYTES_PER_UNIT = 3;
/** Texts shorter than this, on average, are quicker to encode joined than one by one. */
const SHORT_TEXT = 40;

export function packTexts(texts: readonly (string | undefined)[]): PackedTexts {
  const present = new Uint8Array(texts.length);
  const starts = new Uint32Array(texts.length + 1);
  const written = texts.map((text, row) => {
    present[row] = text === undefined ? 0 : 1;
    starts[row + 1] = starts[row] + (text ?? NULL_TEXT).length + 1;
    return text ?? NULL_TEXT;
  });
  const units = starts[texts.length];
  if (units < SHORT_TEXT * texts.length) {
    const bytes = new TextEncoder().encode(written.join(END_OF_TEXT) + END_OF_TEXT);
    // In ASCII, the starts counted in units hold for bytes too.
    if (bytes.length === units) return { bytes, starts, present };
  }
  const room = Buffer.allocUnsafe(BYTES_PER_UNIT * units);
  written.forEach((text, row) => {
    const end = starts[row] + room.write(text, starts[row]);
    room[end] = 0;
    starts[row + 1] = end + 1;
  });
  return { bytes: new Uint8Array(room.subarray(0, starts[texts.length])), starts, present };
}
