import { showScreen } from '../shell/view.ts';
import { caseState } from '../shell/case-state.ts';

export type QuestionTab =
  'Coverage' | 'Exclusions' | 'Topics' | 'Claims' | 'Our accounts' | 'Spot checks';

export const useQuestionTab = caseState<{ tab: QuestionTab }>({ tab: 'Coverage' });

export function showQuestion(tab: QuestionTab): void {
  useQuestionTab.setState({ tab });
  showScreen('Questions');
}
