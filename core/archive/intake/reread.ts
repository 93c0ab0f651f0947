import type { Progress } from '../../jobs/job.ts';
import { openArchive } from '../reading/archive.ts';
import { type Companion, surroundingsOf } from '../reading/companions.ts';
import { planReading } from '../reading/reading.ts';
import type { Source } from '../sources.ts';
import { type Placed, postRows } from './batch.ts';
import { Identities } from './identity.ts';
import type { Batch } from './intake.ts';

export interface RereadRequest {
  source: Source;
  path: string;
  companions: Companion[];
  /** The records to read, in order of position, with the post that each one is. */
  wanted: { position: Uint32Array; seq: Uint32Array };
}

/** Reads some posts of a source that is in the case, as its import read or would have read them. */
export async function* rereadPosts(
  { source, path, companions, wanted }: RereadRequest,
  progress: Progress,
): AsyncGenerator<{ batch: Batch }> {
  const archive = await openArchive(path, source.settings);
  const around = await surroundingsOf(source.name, source.format, companions);
  const { account } = source.settings;
  const reading = await planReading(archive, source.settings, { ...around, account });
  const identities = new Identities();
  let [position, next] = [0, 0];
  for await (const items of archive.records()) {
    const placed: Placed = { posts: [], seqs: [], positions: [] };
    for (const item of items) {
      const entry = reading.read(item);
      position++;
      if ('skip' in entry) continue;
      identities.keyOf(entry);
      if (position !== wanted.position[next]) continue;
      placed.posts.push(entry);
      placed.positions.push(position);
      placed.seqs.push(wanted.seq[next++]);
    }
    const tables = { imported_posts: postRows(source.id, placed) };
    if (placed.posts.length > 0) yield { batch: { tables, labels: [] } };
    progress(`Reading ${source.name}`, position / source.records);
    if (next === wanted.seq.length) return;
  }
  throw new Error('it no longer reads as it did');
}
