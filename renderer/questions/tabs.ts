import { create } from 'zustand';
import { showScreen } from '../shell/view.ts';

export type QuestionTab =
  'Coverage' | 'Exclusions' | 'Topics' | 'Claims' | 'Our accounts' | 'Spot checks';

export const useQuestionTab = create<{ tab: QuestionTab }>(() => ({ tab: 'Coverage' }));

export function showQuestion(tab: QuestionTab): void {
  useQuestionTab.setState({ tab });
  showScreen('Questions');
}
