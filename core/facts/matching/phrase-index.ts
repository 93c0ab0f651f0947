import { sentencesOf, type Word } from '../parser/sentences.ts';

/** A phrase of the index where it stands in a sentence. */
export interface Found<Meaning> {
  first: number;
  last: number;
  meaning: Meaning;
}

/** Finds the phrases of a schema, such as "without power", among the words of a sentence. */
export class PhraseIndex<Meaning> {
  private readonly byFirstWord = new Map<string, { words: string[]; meaning: Meaning }[]>();

  add(phrase: string, meaning: Meaning): void {
    const words = sentencesOf(phrase).flatMap((sentence) =>
      sentence.words.map(({ lower }) => lower),
    );
    this.byFirstWord.set(words[0], [...(this.byFirstWord.get(words[0]) ?? []), { words, meaning }]);
  }

  findIn(sentence: Word[]): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    sentence.forEach(({ lower, sign }, first) => {
      const phrases = sign === '@' ? undefined : this.byFirstWord.get(lower);
      if (!phrases) return;
      for (const { words, meaning } of phrases) {
        if (words.every((word, at) => sentence[first + at]?.lower === word)) {
          found.push({ first, last: first + words.length - 1, meaning });
        }
      }
    });
    return found;
  }
}
