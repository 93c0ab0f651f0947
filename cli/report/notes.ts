import type { Command } from 'commander';
import type { NotedPost, PostNote } from '../../core/report/analyst/notes.ts';
import { integerFrom } from '../options.ts';
import { queryCommand } from '../search/dashed-query.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

function describeNotes({ notes }: { notes: NotedPost[] }): string[] {
  if (notes.length === 0) return ['No post has a star or a note.'];
  return notes.map(({ id, starred, note }) => `${starred ? '★' : ' '} ${id}\t${note}`.trimEnd());
}

/** Changes the posts with these ids, all or none, and prints what then stands. */
async function changeNotes(
  dir: string,
  ids: string[],
  change: Partial<PostNote>,
  options: JsonOption,
): Promise<void> {
  const { listNotes, notePost } = await import('../../core/report/analyst/notes.ts');
  const { seqOfPost } = await import('../../core/search/post-id.ts');
  const notes = await withCase(dir, async (theCase) => {
    const seqs = await Promise.all(ids.map((id) => seqOfPost(theCase, id, 'imported_posts')));
    for (const seq of seqs) await notePost(theCase, { ...change, seq });
    return listNotes(theCase);
  });
  print(options, { notes }, describeNotes);
}

async function pin(
  dir: string,
  query: string,
  options: JsonOption & { title?: string },
): Promise<void> {
  const { addPin, sectionOfPin } = await import('../../core/report/analyst/pins.ts');
  const selection = { query: query.trim() };
  const id = await withCase(dir, (theCase) => addPin(theCase, { selection, title: options.title }));
  print(
    options,
    { id, section: sectionOfPin(id) },
    ({ section }) => `Pinned as the section ${section}.`,
  );
}

async function unpin(dir: string, id: number, options: JsonOption): Promise<void> {
  const { removePin } = await import('../../core/report/analyst/pins.ts');
  await withCase(dir, (theCase) => removePin(theCase, id));
  print(options, { removed: id }, () => `Removed pin ${id}.`);
}

export function addNoteCommands(program: Command): void {
  program
    .command('star <case> [post-ids...]')
    .description('star posts, so that the report quotes them; with no ids, list stars and notes')
    .option('--remove', 'take the stars away')
    .action((dir: string, ids: string[], options: JsonOption & { remove?: boolean }) =>
      changeNotes(dir, ids, { starred: !options.remove }, options),
    );
  program
    .command('note <case> <post-id> <text>')
    .description('write a note on a post; an empty text removes it')
    .action((dir: string, id: string, note: string, options: JsonOption) =>
      changeNotes(dir, [id], { note }, options),
    );
  queryCommand(program, 'pin')
    .argument('<case>')
    .argument('<query>')
    .description('add a search to the report, as a section of its own')
    .option('--title <title>', 'the section’s title')
    .action(pin);
  program
    .command('unpin <case>')
    .argument('<pin>', 'its number, as in pin-2', (text) =>
      integerFrom(1)(text.replace(/^pin-/i, '')),
    )
    .description('take a pinned search or chart out of the report')
    .action(unpin);
}
