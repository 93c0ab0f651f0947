import { type Command, InvalidArgumentError } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { sectionStates } from '../../core/present/report/section-state.ts';
import type { SectionChange } from '../../core/report/draft/change.ts';
import type { DraftSection } from '../../core/report/draft/draft.ts';
import type { Block, Statement } from '../../core/report/section.ts';
import { choice, integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

type Changes = typeof import('../../core/report/draft/change.ts');
type EditOptions = JsonOption & Omit<SectionChange, 'parts'> & { part?: Record<string, string> };

function addPart(text: string, parts: Record<string, string> = {}): Record<string, string> {
  const match = /^(\d+)=(.*)$/s.exec(text);
  if (!match) throw new InvalidArgumentError('Write N=TEXT, or N= to remove part N.');
  return { ...parts, [match[1]]: match[2].trim() };
}

function heading(section: DraftSection): string {
  const states = sectionStates(section).join(', ');
  return `${section.id.padEnd(16)} ${section.title}${states && ` (${states})`}`;
}

function describePart(part: Statement | Block): string {
  if ('text' in part) return part.text;
  if (part.kind === 'quote') return `[quotation of post:${part.post}]`;
  return `[${part.kind}: ${part.kind === 'chart' ? part.chart.title : part.title}]`;
}

function describeSection(section: DraftSection): string[] {
  const { findings, blocks, edit } = section;
  return [
    heading(section),
    ...[...findings, ...blocks].map((part, index) => `${index + 1}. ${describePart(part)}`),
    ...(edit.comment ? [`Comment: ${edit.comment}`] : []),
  ];
}

/** Makes a change, if any, and prints one section or the list of them all. */
async function show(
  dir: string,
  id: string | undefined,
  options: JsonOption,
  change?: (theCase: Case, changes: Changes) => Promise<void>,
): Promise<void> {
  const changes = await import('../../core/report/draft/change.ts');
  const { draftSections } = await import('../../core/report/draft/draft.ts');
  const sections = await withCase(dir, async (theCase) => {
    await change?.(theCase, changes);
    return draftSections(theCase);
  });
  if (id) return print(options, changes.sectionNamed(sections, id), describeSection);
  const listed = sections.map((one) => ({
    id: one.id,
    title: one.title,
    states: sectionStates(one),
  }));
  print(options, { sections: listed }, () =>
    sections.length > 0 ? sections.map(heading) : 'Nothing is drafted yet. Run "afterword report".',
  );
}

export function addSectionCommands(program: Command): void {
  const section = program
    .command('section')
    .description('edit, reorder or drop the report’s sections');
  section
    .command('list <case>')
    .description('list the sections in order, and mark what is out of date')
    .action((dir: string, options: JsonOption) => show(dir, undefined, options));
  section
    .command('show <case> <section>')
    .description('print a section’s numbered parts')
    .action((dir: string, id: string, options: JsonOption) => show(dir, id, options));
  section
    .command('edit <case> <section>')
    .description('retitle, comment on or reword a section')
    .option('--title <title>', 'its title')
    .option('--comment <text>', 'a paragraph of your own')
    .option('--part <n=text>', 'reword part n, or with no text remove it (repeatable)', addPart)
    .addOption(
      choice('--resolve <how>', 'stand by your edits, or go back to the draft', [
        'keep',
        'redraft',
      ]),
    )
    .action((dir: string, id: string, options: EditOptions) => {
      const { title, comment, part: parts, resolve } = options;
      return show(dir, id, options, (theCase, { changeSection }) =>
        changeSection(theCase, id, { title, comment, parts, resolve }),
      );
    });
  section
    .command('move <case> <section>')
    .argument('<position>', 'from 1', integerFrom(1))
    .description('move a section')
    .action((dir: string, id: string, position: number, options: JsonOption) =>
      show(dir, undefined, options, (theCase, { moveSection }) =>
        moveSection(theCase, id, position),
      ),
    );
  for (const [name, dropped, description] of [
    ['drop', true, 'leave a section out of the report'],
    ['restore', false, 'put a dropped section back'],
  ] as const) {
    section
      .command(`${name} <case> <section>`)
      .description(description)
      .action((dir: string, id: string, options: JsonOption) =>
        show(dir, undefined, options, (theCase, { changeSection }) =>
          changeSection(theCase, id, { dropped }),
        ),
      );
  }
}
