import { type ReactNode, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { showError } from '../api/queries.ts';
import { Failure } from '../components/Loaded.tsx';
import { SelectionBar } from '../posts/SelectionBar.tsx';
import { local } from './local.ts';
import { useCase } from './open-case.ts';
import { Rail } from './Rail.tsx';
import { type ScreenName, SCREENS } from './screens.ts';
import { FIRST_VIEW, useView } from './view.ts';

function isUntouched(): boolean {
  const { screen, selection } = useView.getState();
  return screen === FIRST_VIEW.screen && selection === FIRST_VIEW.selection;
}

/** Brings back the screen and selection that a case was left with, and keeps them as they change. */
function useRememberedView(dir: string): void {
  useEffect(() => {
    const remember = (): void => {
      local.cases.put({ dir, opened: Date.now(), ...useView.getState() }).catch(showError);
    };
    local.cases.get(dir).then((recent) => {
      if (recent && recent.screen in SCREENS && isUntouched()) {
        useView.setState({ screen: recent.screen as ScreenName, selection: recent.selection });
      }
      remember();
    }, showError);
    const stopRemembering = useView.subscribe(remember);
    return () => {
      stopRemembering();
      useView.setState(FIRST_VIEW);
    };
  }, [dir]);
}

export function Workspace(): ReactNode {
  const screen = useView((view) => view.screen);
  const { Body } = SCREENS[screen];
  useRememberedView(useCase().dir);
  return (
    <div className="workspace">
      <Rail />
      <header>
        <SelectionBar />
      </header>
      <main key={screen}>
        <ErrorBoundary fallbackRender={({ error }) => <Failure error={error as Error} />}>
          <Body />
        </ErrorBoundary>
      </main>
    </div>
  );
}
