import { caseState } from '../shell/case-state.ts';
import { showScreen } from '../shell/view.ts';

interface FactsView {
  tab: string;
  attribute?: string;
  /** The place whose figures are shown, and the value whose posts are. By default the lead's. */
  place?: string;
  value?: string | number;
}

/** Kept outside the screen, so that coming back from a figure's posts finds it as it was left. */
export const useFactsView = caseState<FactsView>({ tab: 'figures' });

export function showFacts(tab: string): void {
  useFactsView.setState({ tab });
  showScreen('Facts');
}
