import { Anchor, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { countOf } from '../../core/present/format.ts';
import type { Selection } from '../../core/present/selection.ts';
import { answer } from '../api/client.ts';
import { showError } from '../api/queries.ts';
import { useCase } from '../shell/open-case.ts';
import { onSelected, showScreen, useSelection, useView } from '../shell/view.ts';
import { search, useCount } from './api.ts';
import { useArrangement } from './arrangement.ts';
import { Indexer } from './bar/Indexer.tsx';
import { RangeButton } from './bar/RangeButton.tsx';
import { SearchBox } from './bar/SearchBox.tsx';
import { SyntaxHelp } from './bar/SyntaxHelp.tsx';
import { Timeline } from './bar/Timeline.tsx';
import { askForFirstPage } from './list/pages.ts';

/** A search is logged when it is made, and not each time its posts are read. */
function log(selection: Selection): void {
  const { query, from, to } = selection;
  if (query === '' && from === undefined && to === undefined) return;
  answer(search.log.$post({ json: selection })).catch(showError);
}

function Count(): ReactNode {
  const { data } = useCount(useSelection());
  return (
    <Text role="status" aria-label="Selected posts" size="xs" fw={600} ta="right" miw={104}>
      {data !== undefined && (
        <Anchor component="button" inherit onClick={() => showScreen('Posts')}>
          {countOf(data, 'post')}
        </Anchor>
      )}
    </Text>
  );
}

/** The search bar and the brushable timeline, above every screen. */
export function SelectionBar(): ReactNode {
  const [arrangement] = useArrangement();
  const begin = useEffectEvent((selection: Selection) => {
    if (useView.getState().screen === 'Posts') askForFirstPage({ ...selection, ...arrangement });
    log(selection);
  });
  useEffect(() => onSelected((selection) => begin(selection)), []);
  return (
    <Stack gap={4} key={useCase().dir}>
      <Group gap={6} wrap="nowrap">
        <SearchBox />
        <SyntaxHelp />
        <RangeButton />
        <Count />
      </Group>
      <Timeline />
      <Indexer />
    </Stack>
  );
}
