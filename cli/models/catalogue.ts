import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { WrongUsage } from '../../core/errors.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { describeCard, describeExplanation } from './describe.ts';

async function textOfPost(theCase: Case, id: string): Promise<string> {
  const { seqOfPost } = await import('../../core/search/post-id.ts');
  const { postsBySeq } = await import('../../core/search/posts.ts');
  const [post] = await postsBySeq(theCase, [await seqOfPost(theCase, id)]);
  return post.text;
}

function addFileCommands(models: Command): void {
  const store = (): Promise<typeof import('../../core/learning/store/own-models.ts')> =>
    import('../../core/learning/store/own-models.ts');
  models
    .command('export <case> <model>')
    .description('save a model as a data file')
    .requiredOption('-o, --output <file>')
    .action(async (dir: string, model: string, options: JsonOption & { output: string }) => {
      const { exportModel } = await store();
      await withCase(dir, (theCase) => exportModel(theCase, model, options.output));
      print(options, { file: options.output }, ({ file }) => `Saved ${file}.`);
    });
  models
    .command('import <case> <file>')
    .description('add a model file to a case')
    .action(async (dir: string, file: string, options: JsonOption) => {
      const { importModel } = await store();
      const model = await withCase(dir, (theCase) => importModel(theCase, file));
      print(options, { model }, () => `Imported as "${model}".`);
    });
  models
    .command('remove <case> <model>')
    .description('remove one of your models and its predictions; labels stay')
    .action(async (dir: string, model: string, options: JsonOption) => {
      const { removeModel } = await store();
      await withCase(dir, (theCase) => removeModel(theCase, model));
      print(options, { removed: model }, () => `Removed "${model}".`);
    });
}

export function addCatalogueCommands(program: Command): void {
  const models = program.command('models').description('list, explain, export and import models');
  models
    .command('list [case]', { isDefault: true })
    .description('print the card of each shipped model, and of the case’s own')
    .action(async (dir: string | undefined, options: JsonOption) => {
      const { listModels, shippedEntries } = await import('../../core/learning/catalogue.ts');
      const entries = dir === undefined ? shippedEntries() : await withCase(dir, listModels);
      print(options, { models: entries }, () =>
        entries.map((entry) => describeCard(entry).join('\n  ')).join('\n\n'),
      );
    });
  models
    .command('explain <case> <model>')
    .description('show the words that drive a model’s prediction')
    .option('--id <id>', 'for the post with this id')
    .option('--text <text>', 'for any text')
    .action(
      async (dir: string, model: string, options: JsonOption & { id?: string; text?: string }) => {
        const { id, text } = options;
        if ((id === undefined) === (text === undefined))
          throw new WrongUsage('Give either --id or --text.');
        const { explainWith } = await import('../../core/learning/explain.ts');
        const [explanation] = await withCase(dir, async (theCase, job) =>
          explainWith(theCase, [model], text ?? (await textOfPost(theCase, id as string)), job),
        );
        print(options, explanation, describeExplanation);
      },
    );
  addFileCommands(models);
}
