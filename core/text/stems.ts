import porter from 'natural/lib/natural/stemmers/porter_stemmer.js';

const ENGLISH = /^[a-z]+$/;
/** Latin, Greek and Cyrillic accents, Hebrew points, Arabic vowel signs and the tatweel. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640/g;
/** The Arabic article, alone or after a one-letter particle, before at least three letters. */
const ARABIC_ARTICLE = /^(?:[وفبك]?ال|لل)(?=.{3})/;

/** Every suffix in Porter's rules ends in one of these. His stemmer is slow to find that none fits. */
const MAY_HAVE_SUFFIX = /(?:[seyi]|ed|ing|[aul]l|[eo]r|ion|ism|ic|nt|ou)$/;

function englishStem(word: string): string {
  return MAY_HAVE_SUFFIX.test(word) ? porter.stem(word) : word;
}

/**
 * The form under which words match each other: "Fires", "#fire" and "fire's" all give `fire`.
 * English words go through Porter (1980). Mentions, links and marks are their own stems.
 */
export function stemOf(word: string): string {
  if (word[0] === '@' || word[0] === '<') return word;
  if (ENGLISH.test(word)) return englishStem(word);
  const bare = word
    .replace(/^#|'s$|'/g, '')
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replaceAll('ς', 'σ')
    .replace(ARABIC_ARTICLE, '');
  return ENGLISH.test(bare) ? englishStem(bare) : bare || word;
}

/** Gives each stem the id of the first word that had it, so stem ids are token ids too. */
export class StemTable {
  private readonly firstWithStem = new Map<string, number>();

  /** `stems[id]` is the stem of each word that is already known. */
  constructor(stems: readonly string[] = []) {
    stems.forEach((stem, id) => this.idOf(stem, id));
  }

  idOf(stem: string, wordId: number): number {
    if (stem[0] === '@') return wordId;
    const known = this.firstWithStem.get(stem);
    if (known !== undefined) return known;
    this.firstWithStem.set(stem, wordId);
    return wordId;
  }
}
