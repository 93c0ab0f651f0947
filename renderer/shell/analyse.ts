import { answer, client } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { refresh } from '../api/queries.ts';

/** Runs every analysis with default settings, as after an import. */
export async function analyseCase(): Promise<void> {
  try {
    await finished(answer(client('review').analyse.$post()));
  } finally {
    await refresh();
  }
}
