import { createContext, useContext } from 'react';
import type { CaseSummary } from '../../core/api/cases.ts';
import { answer, client } from '../api/client.ts';
import { desktop } from '../api/host.ts';
import { queryClient } from '../api/queries.ts';
import { resetCaseStates } from './case-state.ts';

const cases = client('cases');

/** The id of the field that sets the case's time zone. */
export const ZONE_FIELD = 'display-zone';

export const CaseContext = createContext<CaseSummary | null>(null);

/** The open case, with the zone in which its times are shown. For use inside the workspace. */
export function useCase(): CaseSummary {
  return useContext(CaseContext) as CaseSummary;
}

/** Drops all that was loaded from the previous case. */
function switched(): Promise<void> {
  resetCaseStates();
  return queryClient.resetQueries();
}

export async function createCase(name: string): Promise<void> {
  await answer(cases.create.$post({ json: { name } }));
  await switched();
}

export async function openCase(dir: string): Promise<void> {
  await answer(cases.open.$post({ json: { dir } }));
  await switched();
}

/** Asks the desktop for a case's folder, and opens it. */
export async function chooseCase(): Promise<void> {
  const dir = await desktop?.chooseCase();
  if (dir) await openCase(dir);
}

export async function closeCase(): Promise<void> {
  await answer(cases.close.$post());
  await switched();
}
