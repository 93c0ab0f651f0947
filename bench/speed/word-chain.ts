import { pick, type Random } from '../../core/random.ts';

const BOUNDARY = '';
const LONGEST_POST = 30;
/** How often the chain forgets where it is, which keeps it from repeating its sources. */
const JUMP_CHANCE = 0.1;

/** Makes new texts with the words, and the word pairs, of real ones. */
export class WordChain {
  private readonly followers = new Map<string, string[]>();
  private readonly words: string[] = [];

  constructor(texts: string[]) {
    for (const text of texts) {
      const words = text.split(/\s+/).filter((word) => word && word !== 'RT');
      this.words.push(...words);
      [...words, BOUNDARY].forEach((word, index) => {
        const previous = words[index - 1] ?? BOUNDARY;
        const followers = this.followers.get(previous) ?? [];
        this.followers.set(previous, followers);
        followers.push(word);
      });
    }
  }

  compose(shortest: number, random: Random): string[] {
    const words: string[] = [];
    for (let word = BOUNDARY; words.length < LONGEST_POST;) {
      const followers = random() < JUMP_CHANCE ? undefined : this.followers.get(word);
      word = pick(followers ?? this.words, random);
      if (word !== BOUNDARY) words.push(word);
      else if (words.length >= shortest) break;
    }
    return words;
  }
}
