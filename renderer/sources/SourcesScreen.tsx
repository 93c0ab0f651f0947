import { Button, Paper } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { answer } from '../api/client.ts';
import { chooseFiles } from '../api/host.ts';
import { useAction } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Screen } from '../components/Screen.tsx';
import { ActionLog } from '../report/custody/ActionLog.tsx';
import { openArchives } from '../shell/open-archives.ts';
import { sources } from './api.ts';
import { SourceDetail } from './detail/SourceDetail.tsx';
import { SourceTable } from './SourceTable.tsx';

export default function SourcesScreen(): ReactNode {
  const all = useQuery({ queryKey: ['sources'], queryFn: () => answer(sources.index.$get()) });
  const add = useAction(async (kind: 'files' | 'folder') => openArchives(await chooseFiles(kind)));
  const [chosen, setChosen] = useState<number>();
  const actions = (
    <>
      <Button variant="default" onClick={() => add.mutate('folder')}>
        Add a folder
      </Button>
      <Button onClick={() => add.mutate('files')}>Add archives</Button>
    </>
  );
  return (
    <Screen
      title="Sources"
      lead="Where each post came from, and what became of every record"
      actions={actions}
    >
      <Loaded query={all}>
        {(list) => {
          const shown =
            list.find(({ id }) => id === chosen) ??
            list.findLast(({ withdrawn }) => !withdrawn) ??
            list.at(-1);
          return shown ? (
            <>
              <SourceTable sources={list} shown={shown.id} onShow={setChosen} />
              <SourceDetail key={shown.id} source={shown} />
            </>
          ) : (
            <Paper withBorder>
              <Empty title="No sources yet">
                Add archives, or drop files, folders or zips anywhere in this window. Each is copied
                into the case, and the original is never changed.
              </Empty>
            </Paper>
          );
        }}
      </Loaded>
      <div>
        <ActionLog />
      </div>
    </Screen>
  );
}
