/** A text to be read, with its number and a word that its reader makes sense of. */
interface PackedText {
  item: number;
  note: string;
  text: string;
}

const END_OF_ROW = 0;

/**
 * The rows that `packTexts` joined, in the order of their numbers. Each is decoded by itself: one
 * emoji in a whole batch would make all its texts two-byte strings, which are slower to search.
 */
export function unpackTexts(packed: Uint8Array): PackedText[] {
  const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
  const texts: PackedText[] = [];
  for (let start = 0, end; (end = bytes.indexOf(END_OF_ROW, start)) >= 0; start = end + 1) {
    const line = bytes.toString('utf8', start, end);
    const itemEnd = line.indexOf(' ');
    const noteEnd = line.indexOf(' ', itemEnd + 1);
    texts.push({
      item: Number(line.slice(0, itemEnd)),
      note: line.slice(itemEnd + 1, noteEnd),
      text: line.slice(noteEnd + 1),
    });
  }
  return texts.sort((a, b) => a.item - b.item);
}
