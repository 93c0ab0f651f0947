import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import type { CaseIndex } from './case-index.ts';

/** What an index was built from. */
interface Basis {
  sources: string;
  detected: number;
}

interface Held extends Basis {
  /** The case's count of changes when the basis was last found to hold. */
  changes: number;
  index?: CaseIndex;
  stop: AbortController;
}

/** Up to here an index and any job fit in memory together. */
const MOST_POSTS_BESIDE_A_JOB = 3_000_000;

const heldByCase = new WeakMap<Case, Held>();

async function basisOf(theCase: Case): Promise<Basis> {
  const [basis] = await theCase.all<Basis>(sql`
    SELECT count(*) || '-' || count(withdrawn) AS sources,
      (SELECT count(*) FROM detected_languages) AS detected
    FROM imported_sources`);
  return basis;
}

/** What is held for the case, less what has gone stale. */
async function current(theCase: Case): Promise<Held> {
  const { changes } = theCase;
  const checked = heldByCase.get(theCase);
  if (checked?.changes === changes) return checked;
  const basis = await basisOf(theCase);
  const old = heldByCase.get(theCase);
  const hasSamePosts = old?.sources === basis.sources;
  if (hasSamePosts && old.detected === basis.detected) return Object.assign(old, { changes });
  const index = hasSamePosts ? old.index : undefined;
  const held = { ...basis, changes, index, stop: new AbortController() };
  heldByCase.set(theCase, held);
  old?.stop.abort();
  await old?.index?.dropFacets(hasSamePosts ? ['languages'] : undefined);
  return held;
}

/** The case's index, if one has been built and still holds. Without it, ask the database. */
export async function indexOf(theCase: Case): Promise<CaseIndex | undefined> {
  return heldByCase.get(theCase)?.index && (await current(theCase)).index;
}

/** Builds whatever the case's index lacks, unless `stopIndexing` comes first. */
export async function buildIndex(theCase: Case, postsAStretch?: number): Promise<void> {
  const held = await current(theCase);
  const { signal } = held.stop;
  const build = async (): Promise<void> => {
    signal.throwIfAborted();
    const { CaseIndex } = await import('./case-index.ts');
    held.index ??= await CaseIndex.read(theCase, signal, postsAStretch);
    await held.index.addFacets(signal);
  };
  try {
    await theCase.inTurn('index', build);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Frees the processor for a job and, in a large case, the memory too. */
export async function stopIndexing(theCase: Case): Promise<void> {
  const held = heldByCase.get(theCase);
  if (!held) return;
  held.stop.abort();
  held.stop = new AbortController();
  const { index } = held;
  if (index && index.seqs > MOST_POSTS_BESIDE_A_JOB) held.index = undefined;
  await theCase.inTurn('index', async () => {
    if (held.index !== index) await index?.dropFacets();
  });
}
