import { create } from 'zustand';
import { type Arrangement, IN_ORDER } from '../../core/present/view.ts';
import { useCase } from '../shell/open-case.ts';

/** Outlives the Posts screen, but not the case, whose models it may name. */
const useStore = create<{ dir?: string; arrangement: Arrangement }>(() => ({
  arrangement: IN_ORDER,
}));

export function useArrangement(): [Arrangement, (arrangement: Arrangement) => void] {
  const { dir } = useCase();
  const arrangement = useStore((state) => (state.dir === dir ? state.arrangement : IN_ORDER));
  return [arrangement, (changed) => useStore.setState({ dir, arrangement: changed })];
}

/** For a link to a post's copies, which would otherwise be folded into one row again. */
export function unfold(): void {
  useStore.setState({ arrangement: IN_ORDER });
}
