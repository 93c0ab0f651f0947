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
/** A text up to this long is quicker to copy letter by letter than to hand to the encoder. */
const SHORT_TEXT = 24;
const LAST_ASCII = 0x7f;

/** Packs up to `most` texts as they come, and then starts again. */
export class TextPacker {
  private room = Buffer.alloc(0);
  private readonly starts: Uint32Array;
  private readonly present: Uint8Array;
  private rows = 0;

  constructor(most: number) {
    this.starts = new Uint32Array(most + 1);
    this.present = new Uint8Array(most);
  }

  get isEmpty(): boolean {
    return this.rows === 0;
  }

  /** Rows come in order. Those that are passed over have no text. */
  set(row: number, text: string): void {
    this.skipTo(row);
    this.present[row] = 1;
    this.write(text);
  }

  take(rows: number): PackedTexts {
    this.skipTo(rows);
    const packed = {
      bytes: new Uint8Array(this.room.subarray(0, this.starts[rows])),
      starts: this.starts.slice(0, rows + 1),
      present: this.present.slice(0, rows),
    };
    this.present.fill((this.rows = 0));
    return packed;
  }

  private skipTo(row: number): void {
    while (this.rows < row) this.write(NULL_TEXT);
  }

  private write(text: string): void {
    const start = this.starts[this.rows];
    const most = start + BYTES_PER_UNIT * text.length + 1;
    if (most > this.room.length) this.room = Buffer.concat([this.room], 2 * most);
    const { room } = this;
    let length = 0;
    if (text.length <= SHORT_TEXT) {
      for (let unit; length < text.length && (unit = text.charCodeAt(length)) <= LAST_ASCII;) {
        room[start + length++] = unit;
      }
    }
    if (length < text.length) length = room.write(text, start);
    room[start + length] = 0;
    this.starts[++this.rows] = start + length + 1;
  }
}

export function packTexts(texts: readonly (string | undefined)[]): PackedTexts {
  const packer = new TextPacker(texts.length);
  texts.forEach((text, row) => text !== undefined && packer.set(row, text));
  return packer.take(texts.length);
}
