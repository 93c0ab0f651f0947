/** Rebuilds resources/background.json: `npx tsx scripts/replay/background.ts [DATA]`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countBackground } from '../../core/bursts/background/count.ts';
import { resourcePath } from '../../core/installation.ts';
import { corpusOf } from '../../core/text/corpus.ts';

const NAME =
  'Everyday posts, from the Twitter POS data of Gimpel et al. and Owoputi et al. (CC BY 3.0)';
const FILES = ['oct27.train', 'oct27.dev', 'oct27.test', 'daily547.conll'];

const data = process.argv[2] ?? '../shared/data';
const texts = FILES.flatMap((file) =>
  readFileSync(join(data, 'treebanks', 'ark-twpos', file), 'utf8')
    .trim()
    .split('\n\n')
    .map((post) => post.replace(/\t.*\n?/g, ' ')),
);
const background = countBackground({ name: NAME, corpus: corpusOf(texts) });
writeFileSync(resourcePath('background.json'), `${JSON.stringify(background)}\n`);
console.log(`${background.terms.length} terms from ${background.voices} posts`);
