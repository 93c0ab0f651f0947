import { Button, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf } from '../../core/present/format.ts';
import { chooseFiles } from '../api/host.ts';
import { showError } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { useCoverage } from '../questions/api.ts';
import { showQuestion } from '../questions/tabs.ts';
import { openArchives } from '../shell/open-archives.ts';
import { JobProgress } from './JobProgress.tsx';
import type { Progress } from './progress.ts';

function WhyEmpty(): ReactNode {
  const open = (): void => void chooseFiles().then(openArchives).catch(showError);
  return (
    <Loaded query={useCoverage()}>
      {({ excluded }) =>
        excluded > 0 ? (
          <Empty
            title="Every post is excluded"
            action={
              <Button onClick={() => showQuestion('Exclusions')}>Review the exclusions</Button>
            }
          >
            The case holds {countOf(excluded, 'post')}, and its exclusions leave none in play.
          </Empty>
        ) : (
          <Empty
            title="This case has no posts yet"
            action={<Button onClick={open}>Open archives</Button>}
          >
            Choose archive files, or drop them on this window. They are copied into the case and
            never changed.
          </Empty>
        )
      }
    </Loaded>
  );
}

/** The Overview of a case with no post in play. */
export function NoPosts({ importing }: Progress): ReactNode {
  return (
    <Paper withBorder py={80}>
      {importing ? (
        <Empty
          title="Reading the archives"
          action={
            <Paper w={460} mt="xs">
              <JobProgress job={importing} />
            </Paper>
          }
        >
          What they cover and the first findings will appear here. There is nothing to set up.
        </Empty>
      ) : (
        <WhyEmpty />
      )}
    </Paper>
  );
}
