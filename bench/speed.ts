import { availableParallelism, cpus, totalmem } from 'node:os';
import { Argument, Option, program } from 'commander';
import { integerFrom } from '../cli/options.ts';
import { benchCommands } from './speed/commands.ts';
import { benchJobs } from './speed/jobs.ts';
import { benchJsonLines } from './speed/json-lines.ts';
import { benchPipeline } from './speed/pipeline.ts';
import { benchRoutes } from './speed/routes.ts';
import { benchScreens } from './speed/screens.ts';
import type { BenchSettings } from './speed/settings.ts';

const BENCHMARKS: Record<string, (settings: BenchSettings) => Promise<void>> = {
  pipeline: benchPipeline,
  lines: benchJsonLines,
  commands: benchCommands,
  screens: benchScreens,
  routes: benchRoutes,
  jobs: benchJobs,
};

await program
  .description('Times Afterword on generated posts. Run it on an idle machine.')
  .addArgument(
    new Argument('[benchmarks...]').choices(Object.keys(BENCHMARKS)).default(['pipeline']),
  )
  .option('--posts <n>', 'how many posts to generate', integerFrom(100), 1_000_000)
  .option('--seed <n>', 'the generator’s seed', integerFrom(0), 2)
  .option('--rounds <n>', 'how many runs to take the median of', integerFrom(1), 3)
  .option('--data <dir>', 'the data sets whose words the posts use', '../shared/data')
  .option('--peer <file>', 'the pandas pipeline', '../shared/peers/python_pipeline.py')
  .addOption(
    new Option('--python <path>', 'a Python with pandas, NLTK and scikit-learn')
      .env('PEER_PYTHON')
      .default('python3'),
  )
  .option('--case <dir>', 'for screens, routes and jobs: use this case, which they will change')
  .option('--only <names...>', 'just these commands (after the import), screens or jobs')
  .action(async (names: string[], settings: BenchSettings) => {
    const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
    console.log(
      `${cpus()[0].model}, ${availableParallelism()} cores, ${memory}, Node ${process.version}`,
    );
    for (const name of names) await BENCHMARKS[name](settings);
  })
  .parseAsync();
