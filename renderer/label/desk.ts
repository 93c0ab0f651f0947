import type { LabelTask } from '../../core/labels/definitions.ts';
import { caseState } from '../shell/case-state.ts';
import { showScreen } from '../shell/view.ts';

export const TABS = [
  'Threads',
  'Posts',
  'Search',
  'Decisions',
  'Ranking',
  'Periods',
  'Filter',
] as const;
export type Tab = (typeof TABS)[number];

/** How the analyst has set the screen up. It lasts while they visit other screens. */
interface Desk {
  tab: Tab;
  task?: string;
  sought?: string;
  /** The query whose threads are shown. */
  threadQuery: string;
  threadOrder: 'largest' | 'likely' | 'uncertain';
  postOrder: 'likely' | 'uncertain' | 'random';
  labelCopies: boolean;
  mixChecks: boolean;
}

export const useDesk = caseState<Desk>({
  tab: 'Threads',
  threadQuery: '',
  threadOrder: 'largest',
  postOrder: 'likely',
  labelCopies: true,
  mixChecks: true,
});

export const setDesk = useDesk.setState;

/** The task in hand, and the label that is being looked for, as the routes take them. */
export interface Goal {
  task: string;
  label: string;
}

export interface TaskProps {
  task: LabelTask;
  goal: Goal;
}

export function showDesk(tab: Tab): void {
  setDesk({ tab });
  showScreen('Label');
}
