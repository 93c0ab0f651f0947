import type { Command } from 'commander';
import type { Statement } from '../../core/facts/extractors/statement.ts';
import { STATEMENT_KINDS } from '../../core/present/facts/statements.ts';
import { countOf } from '../../core/present/format.ts';
import { choice, integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

const VERDICTS = [
  ['pin', 'pinned', 'make a value the one that the infobox leads with'],
  ['reject', 'rejected', 'keep a value out of the infobox'],
  ['clear', null, 'take back a pin or a rejection'],
] as const;

function addVerdictCommands(facts: Command): void {
  for (const [name, verdict, description] of VERDICTS) {
    facts
      .command(`${name} <case> <attribute> <value>`)
      .description(description)
      .option('--reason <text>', 'why, for the action log')
      .action(
        async (
          dir: string,
          attribute: string,
          value: string,
          options: JsonOption & { reason?: string },
        ) => {
          const { ensureExtracted } = await import('../../core/facts/extract.ts');
          const { judgeValue } = await import('../../core/facts/infobox/verdicts.ts');
          const judged = { attribute, value, verdict, reason: options.reason };
          await withCase(dir, async (theCase, job) => {
            await ensureExtracted(theCase, job);
            await judgeValue(theCase, judged);
          });
          print(options, judged, () => `${attribute} ${value}: ${verdict ?? 'cleared'}.`);
        },
      );
  }
}

function addStatementsCommand(facts: Command): void {
  type Options = JsonOption & { kind: Statement['kind']; query: string; limit: number };
  facts
    .command('statements <case> [words...]')
    .description('list who did what to what, or the textual attributes and their values')
    .addOption(
      choice('--kind <kind>', 'triplets, or a kind of textual pair', STATEMENT_KINDS).default(
        'triplet',
      ),
    )
    .option('--query <query>', 'only in the posts that match', '')
    .option('--limit <n>', 'the most to list', integerFrom(1), 30)
    .action(async (dir: string, words: string[], options: Options) => {
      const { ensureExtracted } = await import('../../core/facts/extract.ts');
      const { listStatements } = await import('../../core/facts/statements.ts');
      const { selectionSql } = await import('../../core/search/selection.ts');
      const statements = await withCase(dir, async (theCase, job) => {
        await ensureExtracted(theCase, job);
        const where = await selectionSql(theCase, { query: options.query });
        return listStatements(theCase, where, {
          kind: options.kind,
          words: words.join(' '),
          most: options.limit,
        });
      });
      const lines = statements.map(({ kind, subject, predicate, object, posts }) => {
        const said =
          kind === 'triplet' ? `${subject} | ${predicate} | ${object}` : `${predicate}: ${object}`;
        return `${said}  (${countOf(posts, 'post')})`;
      });
      print(options, { statements }, () => (lines.length > 0 ? lines : 'No statements match.'));
    });
}

function addPagesCommand(facts: Command): void {
  facts
    .command('pages <case> [files...]')
    .description('add saved web pages to read facts from, or list them')
    .option('--remove <name>', 'take a page out again')
    .action(async (dir: string, files: string[], options: JsonOption & { remove?: string }) => {
      const { addPages, removePage, savedPages } = await import('../../core/facts/store/pages.ts');
      const pages = await withCase(dir, async (theCase) => {
        if (options.remove !== undefined) await removePage(theCase, options.remove);
        if (files.length > 0) await addPages(theCase, files);
        return savedPages(theCase);
      });
      print(options, { pages }, () => [
        `The case has ${countOf(pages.length, 'saved page')}.`,
        ...pages.map(({ name, title }) => `${name}: ${title}`),
      ]);
    });
}

function addSchemaCommand(facts: Command): void {
  facts
    .command('schema <case> [attribute]')
    .description('print the attributes that are read from posts, or change them for this case')
    .option('--set <file>', 'a JSON file with the attributes to change or add')
    .option('--reset <attribute>', 'take back the changes to an attribute')
    .action(
      async (
        dir: string,
        name: string | undefined,
        options: JsonOption & { set?: string; reset?: string },
      ) => {
        const schema = await import('../../core/facts/schema.ts');
        const { readAttributes } = await import('../../core/facts/schema-file.ts');
        const attributes = await withCase(dir, async (theCase) => {
          if (options.reset !== undefined) await schema.resetAttribute(theCase, options.reset);
          if (options.set !== undefined)
            await schema.editAttributes(theCase, readAttributes(options.set));
          return name === undefined
            ? schema.caseAttributes(theCase)
            : [await schema.attributeNamed(theCase, name)];
        });
        print(options, { attributes }, () =>
          attributes.map(
            ({ name, title, type, unit }) =>
              `${name}: ${title} (${[type, unit].filter(Boolean).join(', ')})`,
          ),
        );
      },
    );
}

export function addFactsCommands(program: Command): void {
  const facts = program
    .command('facts')
    .description('judge values, list statements, add pages, edit the schema');
  addVerdictCommands(facts);
  addStatementsCommand(facts);
  addPagesCommand(facts);
  addSchemaCommand(facts);
}
