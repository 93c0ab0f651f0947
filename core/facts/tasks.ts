import { unpackTexts } from '../places/packed-texts.ts';
import { extendHash, Known } from '../places/tagger/known-names.ts';
import { shippedPlaceModel } from '../places/tagger/place-tagger.ts';
import { type Survey, taggerFor } from '../places/tasks.ts';
import type { InfoboxRow } from '../present/facts/infobox.ts';
import { gistOf, type Statement } from './extractors/statement.ts';
import { textualPairs } from './extractors/textual-pairs.ts';
import { triplets } from './extractors/triplets.ts';
import { type Fact, FactReader } from './fact-reader.ts';
import { rowOf, type Said } from './infobox/rows.ts';
import { type Sentence, sentencesOf } from './parser/sentences.ts';
import type { Attribute } from './schema.ts';
import { findStorms, type Storms } from './storms.ts';

/** What a worker needs to know of a case to read its texts. */
export interface Setting {
  attributes: Attribute[];
  survey: Survey;
  storms: Storms;
  ownKind: string[];
  otherKinds: string[];
}

export type PostFact = Fact & { item: number };
export type PostStatement = Statement & { item: number; gist: string };

const SHORTEST_STATEMENT = 3;

export function storms(packed: Uint8Array): Storms {
  const { names } = shippedPlaceModel();
  const isEveryday = (word: string): boolean =>
    ((names.get(extendHash(0, word)) ?? 0) & Known.ordinary) !== 0;
  const texts = unpackTexts(packed).map(({ text }) => text);
  return findStorms(texts, isEveryday);
}

function statementsOf(sentences: Sentence[]): Map<string, Statement> {
  const found = sentences
    .filter(({ words }) => words.length >= SHORTEST_STATEMENT)
    .flatMap((sentence) => [...triplets(sentence), ...textualPairs(sentence)]);
  return new Map(found.map((statement) => [gistOf(statement), statement]));
}

export function readStatements(packed: Uint8Array): PostStatement[] {
  return unpackTexts(packed).flatMap(({ item, text }) =>
    Array.from(statementsOf(sentencesOf(text)), ([gist, statement]) => ({
      ...statement,
      item,
      gist,
    })),
  );
}

/** Reads a batch of texts, each with its year as its note. */
export function readFacts({
  packed,
  setting,
}: {
  packed: Uint8Array;
  setting: Setting;
}): PostFact[] {
  const tagger = taggerFor(setting.survey);
  const reader = new FactReader(setting.attributes, (text) => tagger.tag(text));
  const named = {
    storms: new Set(setting.storms.own),
    otherStorms: new Set(setting.storms.other),
    ownKind: new Set(setting.ownKind),
    otherKinds: new Set(setting.otherKinds),
  };
  return unpackTexts(packed).flatMap(({ item, note, text }) => {
    const occasion = { year: Number(note) || undefined, ...named };
    return reader
      .read(text, sentencesOf(text), occasion)
      .map((fact) => Object.assign(fact, { item }));
  });
}

export function weighClaims(said: Said[]): InfoboxRow[] {
  return said.map(rowOf);
}
