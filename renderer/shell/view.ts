import { create } from 'zustand';
import { EVERYTHING, type Selection } from '../../core/present/selection.ts';
import type { ScreenName } from './screens.ts';

interface View {
  screen: ScreenName;
  /** The one selection that all screens share. */
  selection: Selection;
}

export const FIRST_VIEW: View = { screen: 'Overview', selection: EVERYTHING };

export const useView = create<View>(() => FIRST_VIEW);

const selectionListeners = new Set<(selection: Selection) => void>();

/** Hears of each selection that the analyst makes, but not of one that Back or reopening restores. */
export function onSelected(listener: (selection: Selection) => void): () => void {
  selectionListeners.add(listener);
  return () => selectionListeners.delete(listener);
}

/** Moves to another view, which Back returns from. */
function go(change: Partial<View>): void {
  history.replaceState(useView.getState(), '');
  useView.setState(change);
  history.pushState(useView.getState(), '');
  const { selection } = change;
  if (selection) selectionListeners.forEach((listener) => listener(selection));
}

addEventListener('popstate', ({ state }) => useView.setState((state as View | null) ?? FIRST_VIEW));

export function useSelection(): Selection {
  return useView((view) => view.selection);
}

export function select(selection: Selection): void {
  go({ selection });
}

export function showScreen(screen: ScreenName): void {
  go({ screen });
}

/** Where every bar, point and figure leads. */
export function showPosts(selection: Selection): void {
  go({ screen: 'Posts', selection });
}
