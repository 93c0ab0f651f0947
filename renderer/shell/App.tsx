import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { answer, client } from '../api/client.ts';
import { resumeJobs } from '../api/jobs.ts';
import { showError } from '../api/queries.ts';
import { Loaded } from '../components/Loaded.tsx';
import { ImportPreview } from '../sources/import-flow.tsx';
import { Welcome } from '../welcome/Welcome.tsx';
import { DropTarget } from './DropTarget.tsx';
import { obeyMenus } from './menus.ts';
import { CaseContext } from './open-case.ts';
import { Workspace } from './Workspace.tsx';

export function App(): ReactNode {
  const current = useQuery({
    queryKey: ['case'],
    queryFn: () => answer(client('cases').current.$get()),
  });
  useEffect(obeyMenus, []);
  useEffect(() => void resumeJobs().catch(showError), []);
  return (
    <Loaded query={current}>
      {({ open }) => (
        <CaseContext value={open}>
          {open ? <Workspace key={open.dir} /> : <Welcome />}
          <ImportPreview />
          <DropTarget />
        </CaseContext>
      )}
    </Loaded>
  );
}
