import { create } from 'zustand';

interface FactsView {
  tab: string;
  attribute?: string;
  /** The place whose figures are shown, and the value whose posts are. By default the lead's. */
  place?: string;
  value?: string | number;
}

/** Kept outside the screen, so that coming back from a figure's posts finds it as it was left. */
export const useFactsView = create<FactsView>(() => ({ tab: 'figures' }));
