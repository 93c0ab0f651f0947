import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  describeCollections,
  describeLanguages,
} from '../../../core/present/questions/coverage.ts';
import type { Coverage } from '../../../core/questions/coverage/coverage.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { showScreen } from '../../shell/view.ts';
import { useCoverage } from '../api.ts';
import { TextButton } from '../parts/buttons.tsx';
import { Columns, DividedList, Item, Note } from '../parts/layout.tsx';
import { Gaps } from './Gaps.tsx';
import { SupportIcon } from './SupportIcon.tsx';

function Supports({ support }: Pick<Coverage, 'support'>): ReactNode {
  return (
    <Panel title="What this archive can and cannot support">
      <DividedList>
        {support.map(({ subject, level, title, detail, query }) => (
          <Item key={subject}>
            <Group gap={6} wrap="nowrap">
              <SupportIcon level={level} />
              <Text>
                <b>{subject}:</b> {query ? <PostsLink to={{ query }}>{title}</PostsLink> : title}
              </Text>
            </Group>
            <Text size="xs" c="dimmed" pl={20}>
              {detail}
            </Text>
          </Item>
        ))}
      </DividedList>
    </Panel>
  );
}

function Collected({ collections, languages }: Coverage): ReactNode {
  return (
    <Panel title="How it was collected">
      <Stack gap={6} style={{ overflowWrap: 'anywhere' }}>
        {collections.length > 0 && <Text>{describeCollections(collections)}</Text>}
        {languages.length > 0 && (
          <Text>Languages, in a random sample: {describeLanguages(languages)}.</Text>
        )}
        <Note>
          {collections.length === 0 &&
            'The files do not say who collected them or with which keywords. '}
          Record what you know under{' '}
          <TextButton onClick={() => showScreen('Sources')}>Sources</TextButton>.
        </Note>
      </Stack>
    </Panel>
  );
}

export function CoverageTab(): ReactNode {
  return (
    <Loaded query={useCoverage()}>
      {(coverage) => (
        <Columns widths="1fr 1fr">
          <Supports support={coverage.support} />
          <Stack gap="sm" miw={0}>
            <Gaps gaps={coverage.gaps} />
            <Collected {...coverage} />
          </Stack>
        </Columns>
      )}
    </Loaded>
  );
}
