import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gistOf } from '../../core/facts/extractors/statement.ts';
import { textualPairs } from '../../core/facts/extractors/textual-pairs.ts';
import { triplets } from '../../core/facts/extractors/triplets.ts';
import { shippedParser } from '../../core/facts/parser/parser.ts';
import { sentencesOf } from '../../core/facts/parser/sentences.ts';

const tripletsOf = (text: string) =>
  sentencesOf(text)
    .flatMap(triplets)
    .map(({ subject, predicate, object }) => `${subject} | ${predicate} | ${object}`);

test('a post is split into headlines, without its furniture', () => {
  const sentences = sentencesOf(
    'RT @desk: @ann Roads shut in #Lismore: depth: 2 m https://x.test/a #wet #nsw',
  );
  expect(sentences.map((one) => one.phrase(0, one.words.length - 1))).toEqual([
    'Roads shut in Lismore',
    'depth: 2 m',
    'wet',
  ]);
});

test('a headline like that of slide 7 gets its dependencies', () => {
  const arcs = sentencesOf(
    'Nevada struggles to contain blaze: Inferno destroys 90,000 acres',
  ).flatMap(({ words, arcs }) =>
    arcs.map(
      ({ head, relation }, at) => `${relation}(${words[head]?.text ?? 'ROOT'}, ${words[at].text})`,
    ),
  );
  expect(arcs).toEqual([
    'nsubj(struggles, Nevada)',
    'root(ROOT, struggles)',
    'mark(contain, to)',
    'xcomp(struggles, contain)',
    'obj(contain, blaze)',
    'nsubj(destroys, Inferno)',
    'root(ROOT, destroys)',
    'nummod(acres, 90,000)',
    'obj(destroys, acres)',
  ]);
});

test('any words are parsed into one tree', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1, maxLength: 20 }), (words) => {
      const heads = shippedParser()
        .parse(words)
        .map(({ head }) => head);
      const reachesRoot = (at: number, steps = 0): boolean =>
        at < 0 || (steps < words.length && reachesRoot(heads[at], steps + 1));
      expect(heads.filter((head) => head < 0)).toHaveLength(1);
      expect(heads.every((_, at) => reachesRoot(at))).toBe(true);
    }),
  );
});

test('slide 11, reworded: central, root and prepositional pairs', () => {
  const pairs = sentencesOf('Hurricane Petra delays many trains at Tampa Station').flatMap(
    textualPairs,
  );
  expect(pairs.map(({ kind, predicate, object }) => [kind, predicate, object])).toEqual([
    ['central', 'Hurricane', 'Petra'],
    ['root', 'delays', 'many trains'],
    ['prepositional', 'delays at', 'Tampa Station'],
  ]);
});

test('slide 13, reworded: one predicate reaches each of its objects', () => {
  expect(tripletsOf('Tasman Yacht Race braces for floods and high winds via @desk')).toEqual(
    expect.arrayContaining([
      'Tasman Yacht Race | braces for | floods',
      'Tasman Yacht Race | braces for | high winds',
    ]),
  );
});

test.each([
  [
    'The storm closed the airport and flooded the tunnel',
    ['storm | closed | airport', 'storm | flooded | tunnel'],
  ],
  ["The river didn't reach the school", ['river | did not reach | school']],
  ['The bridge is unsafe', ['bridge | is | unsafe']],
  ['Governor declares state of emergency', ['Governor | declares | state of emergency']],
  ['A new shelter in Lismore', ['new shelter | in | Lismore']],
])('triplets of "%s"', (text, expected) => expect(tripletsOf(text)).toEqual(expected));

test('wordings of one statement share a gist, and other figures do not', () => {
  const gist = (subject: string, predicate: string, object: string) =>
    gistOf({ kind: 'triplet', subject, predicate, object });
  expect(gist('Huge fire', 'destroys', '30 homes')).toBe(gist('fires', 'destroyed', '30 Homes'));
  expect(gist('fire', 'destroys', '30 homes')).not.toBe(gist('fire', 'destroys', '40 homes'));
});
