import fc from 'fast-check';
import porter from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { expect, test } from 'vitest';
import { corpusOf, tokensAt } from '../../core/text/corpus.ts';
import { packTexts } from '../../core/text/packed.ts';
import { stemOf } from '../../core/text/stems.ts';
import { Tokeniser, tokenSpans } from '../../core/text/tokeniser.ts';
import { Vocabulary } from '../../core/text/vocabulary.ts';

function tokens(text: string) {
  const corpus = corpusOf([text]);
  return [...tokensAt(corpus.tokens, 0)].map((id) => corpus.terms.words[id]).join(' ');
}

test.each([
  ['RT @Hill_RFS: Fire near #Wattle!', 'rt @hill_rfs fire near #wattle <exclamation> <colon>'],
  ['M6.1 quake, 1,200 homes at 14:32.', 'm6.1 quake 1,200 homes at 14:32'],
  ['Don’t go…see:http://t.co/a?b=1 now', "don't go see <link> now <colon> <ellipsis>"],
  ['smokehttps://t.co/x www.example.org', 'smoke <link> <link>'],
  ['write to help@example.org', 'write to help example org'],
  ['RT@hill #one#two', 'rt @hill #one #two'],
  ['ＦＩＲＥ 𝐟𝐢𝐫𝐞 🔥🔥', 'fire fire 🔥 🔥'],
  ['大きな地震 #地震', '大 き な 地 震 #地震 地 震'],
  ['GET OUT RIGHT NOW', 'get out right now <capitals>'],
  ['awww.so sad #http://t.co/x PIC.twitter.com/a', 'awww so sad <link> <link>'],
  ['Élan 1.https://t.co/x', 'élan 1 <link>'],
  [`${'a'.repeat(300)} b`, `${'a'.repeat(100)} b`],
  ['', ''],
])('%s', (text, expected) => {
  expect(tokens(text)).toBe(expected);
});

test('forms of a word share a stem', () => {
  expect(['fires', 'fired', 'firing', '#fire', "fire's"].map(stemOf)).toEqual(
    Array(5).fill('fire'),
  );
  expect(stemOf('inundación')).toBe(stemOf('inundacion'));
  expect(stemOf('الزلزال')).toBe(stemOf('زِلْزَال'));
  expect(stemOf('@fires')).toBe('@fires');
});

test('copies share a key, and other texts do not', () => {
  const [a, b, c] = corpusOf([
    'Road closed at the #bridge http://t.co/1',
    'RT @hill: ROAD closed, at the bridge! http://t.co/2',
    'Bridge closed at the road',
  ]).copyKey;
  expect(a).toBe(b);
  expect(a).not.toBe(c);
});

test('a stored vocabulary gives any text the same ids again', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...'#@ .1a地'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const first = corpusOf(texts);
      const again = new Tokeniser(new Vocabulary(first.terms.words));
      texts.forEach((one) => again.add(one));
      expect(again.take()).toEqual(first.tokens);
      expect(again.vocabulary.words).toEqual(first.terms.words);
    }),
  );
});

test('packed texts give the tokens and keys that they give one by one', () => {
  const pieces = [
    ...'#@ .:1!é地🔥\0\n\ufeff',
    'FIRE',
    'fire',
    'rt',
    'http://',
    'elevenchars',
    "'s",
  ];
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...pieces), fc.constant(' '), fc.string({ unit: 'binary' })),
  });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 300, size: 'max' }), (texts) => {
      const [single, packed] = [corpusOf(texts), new Tokeniser()];
      expect(packed.addPacked(packTexts(texts))).toEqual(single.copyKey);
      expect(packed.take()).toEqual(single.tokens);
    }),
    { numRuns: 30 },
  );
});

test('a word that skips the stemmer is one that it would leave alone', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'abcdefgilmnorstuyz'), maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom('', 'hop', 'controlat', 'generaliz'), letters, (start, end) => {
      expect(stemOf(`${start}${end}` || 'a')).toBe(porter.stem(`${start}${end}` || 'a'));
    }),
    { numRuns: 20_000 },
  );
});

test('spans point at the words as written', () => {
  const text = '🔥 Fires near #Wattle';
  const written = tokenSpans(text).map(({ start, end }) => text.slice(start, end));
  expect(written).toEqual(['🔥', 'Fires', 'near', '#Wattle']);
});
