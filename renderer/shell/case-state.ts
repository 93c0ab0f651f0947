import { create, type StoreApi, type UseBoundStore } from 'zustand';

const resets: (() => void)[] = [];

/** State that outlasts a visit to another screen, but not a change of case. */
export function caseState<State>(initial: State): UseBoundStore<StoreApi<State>> {
  const store = create<State>(() => initial);
  resets.push(() => store.setState(initial, true));
  return store;
}

export function resetCaseStates(): void {
  for (const reset of resets) reset();
}
