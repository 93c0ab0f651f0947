import { answer, client } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { refresh } from '../api/queries.ts';
import { caseState } from './case-state.ts';

/** Why the last run of the analyses did not finish, if it did not. */
export const useInterruption = caseState<{ error?: Error }>({});

/** Runs every analysis with default settings, as after an import. */
export async function analyseCase(): Promise<void> {
  useInterruption.setState({ error: undefined });
  try {
    await finished(answer(client('review').analyse.$post()));
  } catch (error) {
    useInterruption.setState({ error: error as Error });
    throw error;
  } finally {
    await refresh();
  }
}
