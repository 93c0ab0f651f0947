import { type Resolved, resolvePlaces, type Unresolved } from './gazetteer/resolve.ts';
import { unpackTexts } from './packed-texts.ts';
import type { LocalPlace } from './place.ts';
import type { ProbablePlace } from './probable.ts';
import { PlaceTagger, shippedPlaceModel } from './tagger/place-tagger.ts';
import { TextReader } from './tagger/text-reader.ts';
import { surveyUsage, type Usages } from './tagger/usage.ts';

/** What the tagger needs to know of a case. */
export interface Survey {
  usages: Usages;
  local: LocalPlace[];
}

const MOST_PROBABLE = 3;

export function taggerFor({ usages, local }: Survey): PlaceTagger {
  const names = local.map(({ name }) => name);
  return new PlaceTagger(shippedPlaceModel(), usages, names);
}

export function survey(packed: Uint8Array): Usages {
  const texts = unpackTexts(packed).map(({ text }) => text);
  return surveyUsage(texts, new TextReader(shippedPlaceModel().names));
}

/** The columns of `place_mentions` for a batch of posts. */
export function findMentions(input: { packed: Uint8Array; survey: Survey }): {
  text: string[];
  seq: Uint32Array;
  start: Uint32Array;
  stop: Uint32Array;
  in_hashtag: Uint8Array;
} {
  const tagger = taggerFor(input.survey);
  const found = unpackTexts(input.packed).flatMap(({ item, text }) =>
    tagger
      .tag(text)
      .map((mention) => ({ item, mention, name: text.slice(mention.start, mention.stop) })),
  );
  return {
    text: found.map(({ name }) => name),
    seq: Uint32Array.from(found, ({ item }) => item),
    start: Uint32Array.from(found, ({ mention }) => mention.start),
    stop: Uint32Array.from(found, ({ mention }) => mention.stop),
    in_hashtag: Uint8Array.from(found, ({ mention }) => Number(mention.inHashtag)),
  };
}

export function resolve(unresolved: Unresolved): Resolved {
  return resolvePlaces(unresolved);
}

function countEach(items: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** For each group of texts, the places that most of them name. */
export function probable({
  groups,
  local,
}: {
  groups: string[][];
  local: LocalPlace[];
}): ProbablePlace[][] {
  const usages = surveyUsage(
    [...new Set(groups.flat())],
    new TextReader(shippedPlaceModel().names),
  );
  const tagger = taggerFor({ usages, local });
  const named = groups.map((texts) =>
    texts.map((text) => tagger.tag(text).map(({ start, stop }) => text.slice(start, stop))),
  );
  const mention = Array.from(countEach(named.flat(2)), ([text, posts]) => ({ text, posts }));
  const { readings, places } = resolvePlaces({ mention, profile: [], geotag: [], local, usages });
  const idOf = new Map(readings.map(({ text, place }) => [text, place]));
  return named.map((posts) => {
    const ids = posts.flatMap((names) => [...new Set(names.map((name) => idOf.get(name) ?? name))]);
    const commonest = [...countEach(ids)].sort((a, b) => b[1] - a[1]).slice(0, MOST_PROBABLE);
    return commonest.map(([id, count]) => {
      const place = places.find((known) => known.id === id);
      return { name: id, lat: place?.lat ?? null, lon: place?.lon ?? null, posts: count };
    });
  });
}
