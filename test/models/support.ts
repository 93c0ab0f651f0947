import Papa from 'papaparse';
import { RowBuilder } from '../../core/learning/learners/rows.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { blankCard } from '../../scripts/models/shipped.ts';
import { START } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

export function rowsOf(dense: number[][]) {
  const builder = new RowBuilder();
  for (const values of dense) {
    values.forEach((value, column) => value !== 0 && builder.add(column, value));
    builder.endRow();
  }
  return builder.build(dense[0].length);
}

/** Sparse rows in which class k favours every column whose number is k, modulo the classes. */
export function examplesOf(size: number, classes: number, seed: number, favour = 0.6) {
  const random = seededRandom(seed);
  const labels = Array.from({ length: size }, (_, row) => row % classes);
  const dense = labels.map((label) =>
    Array.from({ length: 24 }, (_, c) =>
      Number(random() < (c % classes === label ? favour : 0.08)),
    ),
  );
  return { rows: rowsOf(dense), labels, classes, dense };
}

const TOPICS = {
  roads: 'bridge lane detour closed traffic highway tunnel ramp junction diverted'.split(' '),
  pets: 'kitten puppy kennel collar vet leash parrot stray paw shelter'.split(' '),
  snacks: 'pizza biscuit noodles crisps toast cheese pickle waffle muffin soup'.split(' '),
};
const FILLER =
  `today near town again please look still here after before maybe every around north south old new
  big small early late quiet busy green blue long short first last`.split(/\s+/);

/** Invented posts, each with two words of its topic. Every `wrongEvery`th has the wrong label. */
export function topicPosts(size: number, { topics = 2, seed = 1, wrongEvery = Infinity } = {}) {
  const random = seededRandom(seed);
  const names = Object.keys(TOPICS).slice(0, topics);
  return Array.from({ length: size }, (_, row) => {
    const own = TOPICS[names[row % topics]];
    const words = [FILLER, own, FILLER, FILLER, own, FILLER].map((list) => pick(list, random));
    const isWrong = (row + 1) % wrongEvery === 0;
    return { text: words.join(' '), label: names[(row + Number(isWrong)) % topics] };
  });
}

export function labelled(posts: { text: string; label: string }[]) {
  const labels = [...new Set(posts.map(({ label }) => label))];
  const truth = posts.map(({ label }) => labels.indexOf(label));
  return { corpus: corpusOf(posts.map(({ text }) => text)), labels, truth };
}

export function labelledArchive(posts: object[], name = 'posts.csv', firstId = 1) {
  const rows = posts.map((post, row) => ({
    id: firstId + row,
    created_at: new Date(START + row * 60_000).toISOString(),
    ...post,
  }));
  return scratchFile(name, Papa.unparse(rows));
}

export const CARD = blankCard('test');
