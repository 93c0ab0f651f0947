import { join } from 'node:path';
import { Option, program } from 'commander';
import { writeFile } from 'node:fs/promises';
import { integerFrom } from '../cli/options.ts';
import { toCsv } from '../core/present/csv.ts';
import { readCrisisLex } from './eval/datasets.ts';
import { withScratch } from './eval/suite.ts';
import { afterword, type Cost, measure, printHeading, printRow, typical } from './speed/measure.ts';

interface Settings {
  data: string;
  python: string;
  rounds: number;
  large?: string;
}

const POSTS = 50_000;

/** Prints the seconds that KMeans alone takes. It runs once, where Relevancer would run it many times. */
const PEER = `
import re, sys, time
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
texts = [re.sub(r"https?:\\S+|@\\w+", " ", text) for text in pd.read_csv(sys.argv[1])["text"]]
vectors = TfidfVectorizer(stop_words="english", min_df=2).fit_transform(texts)
start = time.perf_counter()
KMeans(n_clusters=200, n_init=1, random_state=1).fit(vectors)
print(time.perf_counter() - start)
`;

function printCosts(name: string, costs: Cost[]): void {
  const { seconds, megabytes } = typical(costs);
  printRow(name, seconds, megabytes);
}

async function bench({ data, python, rounds, large }: Settings, dir: string): Promise<void> {
  const posts = readCrisisLex(data, 'T6').flatMap((event) => event.posts);
  const rows = posts.slice(0, POSTS).map(({ id, text }) => [id, text]);
  const [file, theCase] = [join(dir, 'posts.csv'), join(dir, 'case')];
  await writeFile(file, toCsv(['id', 'text'], rows));
  afterword('import', theCase, file);

  const [ours, peer]: Cost[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(afterword('clusters', theCase));
    peer.push(measure([python, '-c', PEER, file]));
  }
  printHeading('Threads', 'Job', 'Seconds', 'Peak MB');
  printCosts('afterword clusters, 50,000 posts', ours);
  printCosts('scikit-learn: read, tf-idf and KMeans (k = 200)', peer);
  const fits = peer.map((cost) => ({ ...cost, seconds: Number(cost.stdout) }));
  printCosts('scikit-learn: of which KMeans', fits);
  if (!large) return;
  afterword('import', join(dir, 'large'), large);
  printCosts('afterword clusters, the large archive', [afterword('clusters', join(dir, 'large'))]);
}

await program
  .description('Times threads for 50,000 CrisisLex posts beside scikit-learn. Build first.')
  .option('--data <dir>', 'the labelled data sets', '../shared/data')
  .option('--rounds <n>', 'how many runs to take the median of', integerFrom(1), 3)
  .option('--large <file>', 'also cluster this archive, such as one of a million posts')
  .addOption(
    new Option('--python <path>', 'a Python with pandas and scikit-learn')
      .env('PEER_PYTHON')
      .default('python3'),
  )
  .action((settings: Settings) => withScratch((dir) => bench(settings, dir)))
  .parseAsync();
