import { Features, readWeights, slotOf, type Weights } from '../../facts/parser/hashed-model.ts';
import { Kind } from '../../text/words.ts';
import { nameKey } from '../gazetteer/name-key.ts';
import type { Mention } from '../place.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { candidateFeatures } from './features.ts';
import { placeInHashtag } from './hashtags.ts';
import { extendHash, Known, type KnownNames, readKnownNames } from './known-names.ts';
import { type Term, TextReader, type Token } from './text-reader.ts';
import type { Usages } from './usage.ts';

interface PlaceModel {
  names: KnownNames;
  weights: Weights;
}

/** A weight of this size is one unit of log-odds. */
export const WEIGHT_SCALE = 32;
/** Log-odds for a probability of 0.35, the best cut-off on the development events. */
const LEAST_SCORE = Math.log(0.35 / 0.65) * WEIGHT_SCALE;
const INITIALS = /^(?:\p{L}\.)+\p{L}$/u;

let shipped: PlaceModel | undefined;

export function shippedPlaceModel(): PlaceModel {
  return (shipped ??= { names: readKnownNames(), weights: readWeights('places-tagger') });
}

/** Finds the names of places in texts, by scoring each stretch that might be one. */
export class PlaceTagger {
  private readonly reader: TextReader;
  private readonly features = new Features();
  private readonly insideHashtags = new Map<Term, [number, number] | null>();
  private readonly local = new Set<number>();

  /** `localNames` come from the analyst, and are places wherever they are written as names. */
  constructor(
    private readonly model: PlaceModel,
    private readonly usages: Usages,
    localNames: string[] = [],
  ) {
    const added = new Map<number, number>();
    const names: KnownNames = { get: (hash) => added.get(hash) ?? model.names.get(hash) };
    for (const name of localNames) {
      let hash = 0;
      for (const word of name.split(/[\s.-]+/)) {
        hash = extendHash(hash, nameKey(word));
        added.set(hash, (names.get(hash) ?? 0) | Known.opening);
      }
      added.set(hash, (names.get(hash) ?? 0) | Known.city);
      this.local.add(hash);
    }
    this.reader = new TextReader(added.size > 0 ? names : model.names);
  }

  /** The mentions in a text, in order. */
  tag(text: string): Mention[] {
    const tokens = this.reader.read(text);
    // The last word of a post that was cut short may be only the start of one.
    const chosen = this.choose(tokens).filter(({ last }) => text[tokens[last].stop] !== '…');
    const mentions = chosen.map(({ first, last }) => {
      const [{ start }, { stop }] = [tokens[first], tokens[last]];
      const endsInStop = text[stop] === '.' && INITIALS.test(text.slice(start, stop));
      return { start, stop: endsInStop ? stop + 1 : stop, inHashtag: false };
    });
    for (let at = 0; at < tokens.length; at++) {
      if (tokens[at].term.kind !== Kind.hashtag || chosen.some(({ first }) => first === at))
        continue;
      const inside = this.insideHashtag(tokens[at]);
      if (inside) mentions.push(inside);
    }
    return mentions.sort((a, b) => a.start - b.start);
  }

  /** The best candidates that do not overlap. */
  private choose(tokens: Token[]): Candidate[] {
    const candidates = findCandidates(tokens, this.reader.names);
    const likely: { candidate: Candidate; score: number }[] = [];
    for (const candidate of candidates) {
      const score = this.scoreOf(tokens, candidates, candidate);
      if (score > LEAST_SCORE) likely.push({ candidate, score });
    }
    const chosen: Candidate[] = [];
    for (const { candidate } of likely.sort((a, b) => b.score - a.score)) {
      const isApart = ({ first, last }: Candidate): boolean =>
        last < candidate.first || first > candidate.last;
      if (chosen.every(isApart)) chosen.push(candidate);
    }
    return chosen;
  }

  private scoreOf(tokens: Token[], candidates: Candidate[], candidate: Candidate): number {
    if (this.local.has(candidate.hash)) return 2 ** 20 + candidate.last - candidate.first;
    const { weights } = this.model;
    const { hashes, size } = candidateFeatures(
      tokens,
      candidates,
      candidate,
      this.usages,
      this.features,
    );
    let score = 0;
    for (let feature = 0; feature < size; feature++)
      score += weights[slotOf(weights, hashes[feature])];
    return score;
  }

  private insideHashtag({ term, start, stop }: Token): Mention | undefined {
    // Offsets into the key hold for the text only where the key dropped no character.
    if (term.key.length !== stop - start) return undefined;
    let inside = this.insideHashtags.get(term);
    if (inside === undefined) {
      inside = placeInHashtag(term.key, this.reader.names, this.usages);
      this.insideHashtags.set(term, inside);
    }
    return inside
      ? { start: start + inside[0], stop: start + inside[1], inHashtag: true }
      : undefined;
  }
}
