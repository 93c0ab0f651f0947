import type { Mention } from '../places/place.ts';
import { formatNumber } from '../present/format.ts';
import { citedSource, placeOfFigure } from './extractors/attribution.ts';
import { DETAIL_READERS } from './extractors/details.ts';
import {
  isAsserted,
  isHedged,
  isOfAnotherEvent,
  isOfAnotherKind,
  looksBack,
  type Occasion,
} from './matching/assertion.ts';
import { matchFigures } from './matching/figures.ts';
import { lexiconOf, type Sense } from './matching/lexicon.ts';
import type { Match } from './matching/match-score.ts';
import { PhraseIndex } from './matching/phrase-index.ts';
import type { Sentence, Word } from './parser/sentences.ts';
import type { Attribute } from './schema.ts';

/** What a text says of an attribute: a number or a detail, and the words that say it. */
export interface Fact {
  attribute: string;
  value: number | null;
  detail: string | null;
  /** "at least", "up to", "about", "feared", or for a range "to 15". */
  bound: string | null;
  /** The figure in the unit that the text used, where that is not the attribute's: "50,000 acres". */
  written: string | null;
  place: string | null;
  source: string | null;
  /** It seems to be about another kind of event than the archive is. */
  isAside: boolean;
  start: number;
  stop: number;
}

type Stated = Omit<Fact, 'place' | 'source' | 'isAside'>;

/** A post cut short may have lost the last digits of its last figure. */
const CUT_SHORT = /^(?:[.,]?…|\.{3})\s*(?:https?:\S*|#\S+|\s)*$/;

function boundOf(words: Word[], match: Match): string | null {
  const { high, bound, value } = match.pair.quantity;
  if (high !== undefined) return `to ${Math.round((high * match.value) / value)}`;
  return isHedged(words, match) ? 'feared' : bound;
}

function asWritten(words: Word[], { pair, unit }: Match): string | null {
  if (!unit || unit.meaning.factor === 1 || pair.quantity.high !== undefined) return null;
  const name = words.slice(unit.first, unit.last + 1).map(({ lower }) => lower);
  return `${formatNumber(pair.quantity.value)} ${name.join(' ')}`;
}

/** The figure with its unit, and with its name if that is near. */
function stretchOf(words: Word[], { pair, name, unit }: Match): { start: number; stop: number } {
  const { first, last } = pair.quantity;
  const parts = [name, unit].filter((cue) => cue && cue.last >= first - 4 && cue.first <= last + 5);
  const from = Math.min(first, ...parts.map((cue) => cue?.first ?? first));
  const to = Math.max(last, ...parts.map((cue) => cue?.last ?? last));
  return { start: words[from].start, stop: words[to].stop };
}

/** Reads the attributes of a schema from texts. */
export class FactReader {
  private readonly lexicon: PhraseIndex<Sense>;
  private readonly detailNames = new PhraseIndex<Attribute>();

  constructor(
    attributes: Attribute[],
    private readonly findPlaces: (text: string) => Mention[],
  ) {
    this.lexicon = lexiconOf(attributes);
    for (const attribute of attributes.filter(({ type }) => type in DETAIL_READERS)) {
      for (const synonym of attribute.synonyms) this.detailNames.add(synonym, attribute);
    }
  }

  /** The facts of a text, each once. */
  read(text: string, sentences: Sentence[], occasion: Occasion): Fact[] {
    let mentions: Mention[] | undefined;
    let allWords: Word[] | undefined;
    const facts = new Map<string, Fact>();
    for (const sentence of sentences) {
      const { words } = sentence;
      const whole = { start: words[0].start, stop: words[words.length - 1].stop };
      for (const found of [...this.figures(text, sentence, occasion), ...this.details(sentence)]) {
        const key = `${found.attribute} ${found.value ?? found.detail}`;
        if (facts.has(key)) continue;
        const place = placeOfFigure(text, (mentions ??= this.findPlaces(text)), found, whole);
        allWords ??= sentences.flatMap((one) => one.words);
        const isAside = isOfAnotherKind(allWords, found.start, occasion);
        facts.set(key, Object.assign(found, { place, isAside, source: null }));
      }
      if (facts.size === 0 && looksBack(words, occasion)) break;
    }
    const source = facts.size > 0 ? citedSource(text) : null;
    for (const fact of facts.values()) fact.source = source;
    return [...facts.values()];
  }

  private figures(text: string, sentence: Sentence, occasion: Occasion): Stated[] {
    const { words } = sentence;
    return matchFigures(sentence, this.lexicon)
      .filter(
        (match, index) =>
          isAsserted(words, match, index === 0) && !isOfAnotherEvent(words, match, occasion),
      )
      .filter(({ pair }) => !CUT_SHORT.test(text.slice(words[pair.quantity.last].stop)))
      .map((match) => ({
        attribute: match.attribute.name,
        value: match.value,
        detail: null,
        bound: boundOf(words, match),
        written: asWritten(words, match),
        ...stretchOf(words, match),
      }));
  }

  private details(sentence: Sentence): Stated[] {
    return this.detailNames.findIn(sentence.words).flatMap(({ meaning, first, last }) => {
      const found = DETAIL_READERS[meaning.type]?.(sentence, { first, last });
      if (!found) return [];
      const [{ start }, { stop }] = [sentence.words[found.first], sentence.words[found.last]];
      return {
        attribute: meaning.name,
        value: null,
        detail: found.detail,
        bound: null,
        written: null,
        start,
        stop,
      };
    });
  }
}
