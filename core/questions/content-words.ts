import { type Corpus, type Terms, tokensAt } from '../text/corpus.ts';
import { isStopWord } from '../text/stop-words.ts';
import { Kind, kindOf } from '../text/words.ts';

/** Common in any kind of post, and missing from the usual list of stop words. */
const LIGHT_WORDS = new Set(
  `seem seems think know say says look looks want going gonna really actually people thing things
  let got getting still even anyone everyone someone something yes yeah`.split(/\s+/),
);

/** Whether a token can name a subject: a hashtag, or a word that is no function word. */
export function isContentWord(word: string): boolean {
  const kind = kindOf(word);
  return (
    kind === Kind.hashtag ||
    (kind === Kind.word && word.length > 2 && !isStopWord(word) && !LIGHT_WORDS.has(word))
  );
}

/** Each text's distinct content stems, by stem id, and how people usually write each. */
export class ContentStems {
  /** In how many texts each stem stands. */
  readonly frequency: Uint32Array;
  private readonly offsets: Uint32Array;
  private readonly values: Uint32Array;
  private readonly usualToken: Uint32Array;
  private readonly terms: Terms;

  constructor({ size, tokens, terms }: Pick<Corpus, 'size' | 'tokens' | 'terms'>) {
    const vocabulary = terms.words.length;
    this.terms = terms;
    this.frequency = new Uint32Array(vocabulary);
    this.offsets = new Uint32Array(size + 1);
    this.values = new Uint32Array(tokens.values.length);
    this.usualToken = Uint32Array.from(terms.stemIds);
    const isContent = Uint8Array.from(terms.words, (word) => Number(isContentWord(word)));
    const uses = new Uint32Array(vocabulary);
    const lastRow = new Int32Array(vocabulary).fill(-1);
    let stored = 0;
    for (let row = 0; row < size; row++) {
      for (const token of tokensAt(tokens, row)) {
        const stem = terms.stemIds[token];
        if (!isContent[token] || lastRow[stem] === row) continue;
        if (++uses[token] > uses[this.usualToken[stem]]) this.usualToken[stem] = token;
        lastRow[stem] = row;
        this.frequency[stem]++;
        this.values[stored++] = stem;
      }
      this.offsets[row + 1] = stored;
    }
  }

  at(row: number): Uint32Array {
    return this.values.subarray(this.offsets[row], this.offsets[row + 1]);
  }

  stemOf(stem: number): string {
    return this.terms.stems[stem];
  }

  /** The commonest spelling of a stem. */
  wordOf(stem: number): string {
    return this.terms.words[this.usualToken[stem]];
  }

  /** The stems in at least `least` texts, commonest first. */
  commonest(least: number): number[] {
    const stems: number[] = [];
    this.frequency.forEach((texts, stem) => texts >= Math.max(1, least) && stems.push(stem));
    return stems.sort((a, b) => this.frequency[b] - this.frequency[a] || a - b);
  }
}
