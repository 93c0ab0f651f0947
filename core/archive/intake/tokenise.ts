import { move } from '../../jobs/moved.ts';
import { type PackedTexts, packTexts } from '../../text/packed.ts';
import { stemOf, StemTable } from '../../text/stems.ts';
import { type PackedTerms, unpackTerms } from '../../text/terms.ts';
import { Tokeniser } from '../../text/tokeniser.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import { NO_VOICE, voiceOf } from '../../text/voices.ts';
import type { Rows } from './batch.ts';
import type { Batch } from './intake.ts';

/** The columns of a batch of posts that tokenising needs. */
interface Untokenised {
  text: PackedTexts;
  retweet: Uint8Array;
  /** `NO_VOICE` where a post has no author. */
  voice: Uint32Array;
}

/** Tokenises posts in file order, carrying on from a case's vocabulary. */
class BatchTokeniser {
  private readonly tokeniser: Tokeniser;
  private readonly stems: StemTable;
  private storedWords: number;

  constructor(terms: PackedTerms) {
    const known = unpackTerms(terms);
    this.storedWords = known.words.length;
    this.tokeniser = new Tokeniser(new Vocabulary(this.storedWords > 0 ? known.words : undefined));
    this.stems = new StemTable(known.stems);
  }

  postColumns({ text, retweet, voice }: Untokenised): Rows {
    const copyKey = this.tokeniser.addPacked(text);
    for (let row = 0; row < voice.length; row++) {
      if (voice[row] === NO_VOICE) voice[row] = voiceOf(null, retweet[row] === 1, copyKey[row]);
    }
    return { tokens: this.tokeniser.take(), copy_key: copyKey, voice };
  }

  newTerms(): Rows {
    const first = this.storedWords;
    const all = this.tokeniser.vocabulary.words;
    const words = all.slice(first);
    // Nothing asks for these strings again, and millions would slow every garbage collection.
    all.fill('', first);
    const stems = words.map(stemOf);
    this.storedWords += words.length;
    return {
      id: new Uint32Array(words.map((_, index) => first + index)),
      word: packTexts(words),
      stem: packTexts(stems),
      stem_id: new Uint32Array(stems.map((stem, index) => this.stems.idOf(stem, first + index))),
    };
  }
}

/** Gives the posts of each batch their tokens, and adds the rows of `terms` that they bring. */
export function tokenise(terms: PackedTerms): (step: object) => object {
  const tokeniser = new BatchTokeniser(terms);
  return (step) => {
    const tables = (step as { batch?: Batch }).batch?.tables;
    if (tables?.imported_posts?.text) {
      const posts = tables.imported_posts;
      Object.assign(posts, tokeniser.postColumns(posts as unknown as Untokenised));
      tables.terms = tokeniser.newTerms();
    }
    return move(step);
  };
}
