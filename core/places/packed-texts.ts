/** A text to be read, with its number and a word that its reader makes sense of. */
interface PackedText {
  item: number;
  note: string;
  text: string;
}

/** The rows that `packTexts` joined, in the order of their numbers. */
export function unpackTexts(packed: string): PackedText[] {
  if (packed === '') return [];
  const texts = packed.split('\0').map((line) => {
    const itemEnd = line.indexOf(' ');
    const noteEnd = line.indexOf(' ', itemEnd + 1);
    return {
      item: Number(line.slice(0, itemEnd)),
      note: line.slice(itemEnd + 1, noteEnd),
      text: line.slice(noteEnd + 1),
    };
  });
  return texts.sort((a, b) => a.item - b.item);
}
