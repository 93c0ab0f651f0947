import type { Command } from 'commander';
import { WrongUsage } from '../../core/errors.ts';
import type { LabelTask } from '../../core/labels/definitions.ts';
import { PRESETS } from '../../core/present/labels/presets.ts';
import { choice } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

interface AddOptions extends JsonOption {
  label?: string[];
  question?: string;
  preset?: keyof typeof PRESETS;
  replace?: boolean;
}

function taskLines({ name, question, labels }: LabelTask): string[] {
  const described = (title: string, text: string): string => (text ? `${title}: ${text}` : title);
  return [
    described(name, question),
    ...labels.map((label) => `  ${described(label.name, label.criteria)}`),
  ];
}

async function add(dir: string, name: string | undefined, options: AddOptions): Promise<void> {
  const preset = options.preset && PRESETS[options.preset];
  const written = options.label?.map((text) => {
    const [label, ...criteria] = text.split('=');
    return { name: label, criteria: criteria.join('=') };
  });
  const labels = written ?? preset?.labels;
  if (!labels) throw new WrongUsage('Give the labels with --label, or choose a --preset.');
  const wanted = {
    name: name ?? preset?.name ?? '',
    question: options.question ?? preset?.question,
  };
  const { saveTask } = await import('../../core/labels/edit.ts');
  const task = await withCase(dir, (theCase) => saveTask(theCase, { ...wanted, labels }, options));
  print(options, task, taskLines);
}

export function addTaskCommands(tasks: Command): void {
  tasks
    .command('list <case>', { isDefault: true })
    .description('show the tasks, their labels and criteria')
    .action(async (dir: string, options: JsonOption) => {
      const { listTasks } = await import('../../core/labels/definitions.ts');
      const all = await withCase(dir, listTasks);
      print(options, { tasks: all }, () =>
        all.length > 0 ? all.flatMap(taskLines) : 'This case has no labelling tasks yet.',
      );
    });
  tasks
    .command('add <case> [name]')
    .description('define a task; the queue looks for its first label')
    .option('--label <labels...>', 'each as NAME or NAME=CRITERIA')
    .option('--question <text>', 'what the task asks of each post')
    .addOption(choice('--preset <name>', 'start from this', Object.keys(PRESETS)))
    .option('--replace', 'change the task of this name')
    .action(add);
  tasks
    .command('remove <case> <task>')
    .description('drop a task and undo its decisions')
    .action(async (dir: string, task: string, options: JsonOption) => {
      const { removeTask } = await import('../../core/labels/edit.ts');
      await withCase(dir, (theCase) => removeTask(theCase, task));
      print(options, { removed: task }, () => `Removed "${task}".`);
    });
}
