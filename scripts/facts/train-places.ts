// Rebuilds resources/models/places-*.gz: npx tsx scripts/facts/train-places.ts DATA_FOLDER
import { readIdrisi } from '../../bench/eval/facts/idrisi.ts';
import { readTreebank } from '../../bench/eval/facts/treebanks.ts';
import { readCrisisLex } from '../../bench/eval/datasets.ts';
import { type Entry, Gazetteer } from '../../core/places/gazetteer/gazetteer.ts';
import { readAdditions } from '../../core/places/gazetteer/geonames.ts';
import { nameKey } from '../../core/places/gazetteer/name-key.ts';
import { extendHash, Known, packNames } from '../../core/places/tagger/known-names.ts';
import { writeWeights } from './perceptron.ts';
import { placeExamples, trainPlaceTagger } from './place-training.ts';

const CITY = 30_000;
const METROPOLIS = 300_000;
/** A word is an everyday one when it is seen this often in small letters, and mostly so. */
const LEAST_USES = 2;
const LEAST_LOWER_SHARE = 0.5;

const data = process.argv[2] ?? '../shared/data';
const names = new Map<number, number>();

function mark(key: string, bits: number): void {
  const hash = extendHash(0, key);
  names.set(hash, (names.get(hash) ?? 0) | bits);
}

function bitsOf(entries: Entry[]): number {
  const has = (...kinds: string[]): number =>
    Number(entries.some(({ kind }) => kinds.includes(kind)));
  const largest = Math.max(...entries.map((e) => (e.kind === 'town' ? e.population : -1)));
  const size = [0, CITY, METROPOLIS].filter((least) => largest >= least).length;
  const divisions = has('country') * Known.country + has('region', 'area') * Known.region;
  return divisions + has('district') * Known.district + size * Known.town;
}

function markOpenings(name: string): void {
  const words = name.split(/[\s.-]+/);
  for (let count = 1; count < words.length; count++) {
    mark(nameKey(words.slice(0, count).join('')), Known.opening);
  }
}

function markEverydayWords(): void {
  const sentences = readTreebank(data, 'ud-ewt/en_ewt-ud-train.rebuilt.conllu');
  const posts = [...readCrisisLex(data, 'T26'), ...readCrisisLex(data, 'T6')].flatMap(
    (event) => event.posts,
  );
  const texts = [
    ...sentences.map((words) => words.map((w) => w.text).join(' ')),
    ...posts.map((p) => p.text),
  ];
  const uses = new Map<string, { lower: number; all: number }>();
  for (const text of new Set(texts)) {
    // Only a word that follows one in small letters shows how it is usually written.
    for (const [word] of text.matchAll(/(?<= \p{Ll}+ )\p{L}[\p{L}']*(?=[ .,!?]|$)/gu)) {
      const use = uses.get(nameKey(word)) ?? { lower: 0, all: 0 };
      uses.set(nameKey(word), use);
      use.all++;
      if (word === word.toLowerCase()) use.lower++;
    }
  }
  for (const [key, { lower, all }] of uses) {
    if (lower >= LEAST_USES && lower / all > LEAST_LOWER_SHARE) mark(key, Known.ordinary);
  }
}

for (const [key, entries] of new Gazetteer().byKey) {
  mark(key, bitsOf(entries));
  for (const { name } of entries) markOpenings(name);
}
Object.values(readAdditions().otherNames).flat().forEach(markOpenings);
markEverydayWords();
writeWeights('places-known', packNames(names));
writeWeights('places-tagger', trainPlaceTagger(placeExamples(readIdrisi(data), names)));
