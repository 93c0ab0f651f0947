import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ModelEntry, TrainableTask } from '../../core/learning/catalogue.ts';
import type { ExperimentName } from '../../core/present/models/choices.ts';
import { answer, client } from '../api/client.ts';
import { caseState } from '../shell/case-state.ts';
import { showScreen } from '../shell/view.ts';

export const models = client('models');

export interface Catalogue {
  models: ModelEntry[];
  tasks: TrainableTask[];
}

export function useCatalogue(): UseQueryResult<Catalogue> {
  return useQuery({ queryKey: ['models'], queryFn: () => answer(models.index.$get()) });
}

/** What is open on the screen. It outlasts a visit to the posts behind a figure. */
export const useOpen = caseState<{ tab: string; model?: string; experiment: ExperimentName }>({
  experiment: 'curves',
  tab: 'models',
});

export function openModel(model: string): void {
  useOpen.setState({ tab: 'models', model });
}

/** A map of choices as the options of a select. */
export function optionsOf(choices: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(choices).map(([value, label]) => ({ value, label }));
}

export function showModel(model: string): void {
  openModel(model);
  showScreen('Models');
}
