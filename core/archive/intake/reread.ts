import type { Progress } from '../../jobs/job.ts';
import { openArchive } from '../reading/archive.ts';
import { type Companion, surroundingsOf } from '../reading/companions.ts';
import { planReading } from '../reading/reading.ts';
import type { Source } from '../sources.ts';
import { BATCH_RECORDS, PostRows } from './batch.ts';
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
  const posts = new PostRows(source.id);
  let [position, next] = [0, 0];
  for await (const items of archive.records()) {
    for (const item of items) {
      const entry = reading.read(item);
      position++;
      if ('skip' in entry) continue;
      identities.keyOf(entry);
      if (position !== wanted.position[next]) continue;
      posts.add(entry, wanted.seq[next++], position);
      const isLast = next === wanted.seq.length;
      if (!isLast && posts.size < BATCH_RECORDS) continue;
      yield { batch: { tables: { imported_posts: posts.take() }, labels: [] } };
      if (isLast) return;
    }
    progress(`Reading ${source.name}`, position / source.records);
  }
  throw new Error('it no longer reads as it did');
}
