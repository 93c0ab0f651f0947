import { type Command, Option } from 'commander';
import { WrongUsage } from '../../core/errors.ts';
import type { Decided, Decision } from '../../core/labels/decide.ts';
import { countOf } from '../../core/present/format.ts';
import { describeDecision } from '../../core/present/labels/decisions.ts';
import { UNSURE } from '../../core/present/labels/queries.ts';
import { postDocument, postLine } from '../documents.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

interface SetOptions extends JsonOption {
  post?: string[];
  thread?: number;
  copies?: boolean;
  check?: boolean;
  note?: string;
  model?: string;
}

async function set(dir: string, task: string, label: string, options: SetOptions): Promise<void> {
  const { post: ids, thread, copies, check, note, model } = options;
  if (!ids && !thread) throw new WrongUsage('Say what to label, with --post or --thread.');
  if (label.trim() === '') throw new WrongUsage('The label is empty.');
  const { labelPost, labelThread } = await import('../../core/labels/decide.ts');
  const { seqOfPost } = await import('../../core/search/post-id.ts');
  const decision = { task, label, note, model };
  const decisions = await withCase(dir, async (theCase): Promise<Decided[]> => {
    if (thread) {
      const verdict = label.toLowerCase() === 'incoherent' ? UNSURE : label;
      return [await labelThread(theCase, { ...decision, label: verdict, thread })];
    }
    const made = [];
    for (const seq of await Promise.all((ids ?? []).map((each) => seqOfPost(theCase, each)))) {
      made.push(await labelPost(theCase, { ...decision, seq, copies, check }));
    }
    return made;
  });
  print(options, { decisions }, () =>
    decisions.map(
      (made) => `Decision ${made.decision}: ${label}, for ${countOf(made.posts, 'post')}.`,
    ),
  );
}

function historyLines(decision: Decision): string[] {
  const { time, who, post, note } = decision;
  return [
    `${decision.id}  ${time}  ${who}  ${describeDecision(decision)}`,
    ...(post ? [`  ${postLine(post)}`] : []),
    ...(note ? [`  Note: ${note}`] : []),
  ];
}

export function addDecisionCommands(labels: Command): void {
  labels
    .command('set <case> <task> <label>')
    .description('give a label, or "unsure"; a thread can also be "incoherent"')
    .option('--post <ids...>', 'the posts that you have read')
    .addOption(
      new Option('--thread <n>', 'a whole thread')
        .argParser(integerFrom(1))
        .conflicts(['post', 'copies', 'check']),
    )
    .option('--copies', 'label their near-copies too')
    .option('--check', 'these posts came from "next --strategy random"')
    .option('--note <text>', 'kept with the decision')
    .option('--model <name>', 'the model that "next" named')
    .action(set);
  labels
    .command('undo <case> <task>')
    .description('undo the newest decision')
    .option('--decision <n>', 'undo this one instead', integerFrom(1))
    .action(async (dir: string, task: string, options: JsonOption & { decision?: number }) => {
      const { undoDecision } = await import('../../core/labels/decide.ts');
      const undone = await withCase(dir, (theCase) =>
        undoDecision(theCase, task, options.decision),
      );
      print(options, { undone }, () => `Undid decision ${undone}.`);
    });
  labels
    .command('history <case> <task>')
    .description('list the decisions, newest first')
    .option('--limit <n>', 'at most this many', integerFrom(1), 20)
    .action(async (dir: string, task: string, options: JsonOption & { limit: number }) => {
      const { listDecisions } = await import('../../core/labels/decide.ts');
      const all = await withCase(dir, (theCase) => listDecisions(theCase, task, options.limit));
      const decisions = all.map((each) => ({
        ...each,
        post: each.post && postDocument(each.post),
      }));
      print(options, { decisions }, () =>
        all.length > 0 ? all.flatMap(historyLines) : 'There are no decisions yet.',
      );
    });
}
