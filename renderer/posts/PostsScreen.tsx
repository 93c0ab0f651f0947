import { Box, Button, Flex, Paper } from '@mantine/core';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { describeRange } from '../../core/present/post-time.ts';
import { EVERYTHING } from '../../core/present/selection.ts';
import type { PostView } from '../../core/search/posts.ts';
import { Empty } from '../components/Empty.tsx';
import { Screen } from '../components/Screen.tsx';
import { ExcludeButton } from '../questions/ExcludeButton.tsx';
import { PinButton } from '../report/PinButton.tsx';
import { PostNotes } from '../report/PostNotes.tsx';
import { useCase } from '../shell/open-case.ts';
import { select, useSelection } from '../shell/view.ts';
import { Arrange } from './actions/Arrange.tsx';
import { ExportButton } from './actions/ExportButton.tsx';
import { SavedSearches } from './actions/SavedSearches.tsx';
import { useArrangement } from './arrangement.ts';
import { PostDetail } from './detail/PostDetail.tsx';
import { Facets } from './Facets.tsx';
import { PostList } from './PostList.tsx';

function NoPosts(): ReactNode {
  const { posts, zone } = useCase();
  const selection = useSelection();
  if (posts === 0)
    return <Empty title="This case has no posts">Add an archive under Sources.</Empty>;
  const hasRange = selection.from !== undefined || selection.to !== undefined;
  const widen = (
    <Button variant="default" onClick={() => select({ query: hasRange ? selection.query : '' })}>
      {hasRange ? 'Search all times' : 'Show all posts'}
    </Button>
  );
  return (
    <Empty title="No posts match" action={widen}>
      {hasRange
        ? `Only this range was searched: ${describeRange(selection, zone)} (${zone}).`
        : 'A post must match every word. Try fewer, OR between them, or the start of a word with *.'}
    </Empty>
  );
}

function notesOn({ seq }: PostView): ReactNode {
  return <PostNotes seq={seq} />;
}

export default function PostsScreen(): ReactNode {
  const selection = useSelection();
  const [arrangement] = useArrangement();
  const view = { ...selection, ...arrangement };
  // A new search closes the post, and brings its own facets back.
  const [opened, setOpened] = useState({ within: selection, seq: undefined as number | undefined });
  const seq = opened.within === selection ? opened.seq : undefined;
  const open = (next?: number): void => setOpened({ within: selection, seq: next });
  const closeOnEscape = ({ key, target }: KeyboardEvent): void => {
    // There the key belongs to a dialog, or would drop a note that is not yet saved.
    if (key === 'Escape' && !(target as Element).closest('[role=dialog], textarea')) open();
  };
  const actions = (
    <>
      <Arrange />
      <SavedSearches view={view} />
      <ExportButton view={view} />
      <ExcludeButton selection={selection} onExcluded={() => select(EVERYTHING)} />
      <PinButton search={selection} />
    </>
  );
  return (
    <Screen title="Posts" actions={actions} fill>
      <Flex flex={1} mih={0} gap="sm" onKeyDown={closeOnEscape}>
        <Box flex={1} miw={0}>
          <PostList
            selection={selection}
            {...arrangement}
            height="100%"
            empty={<NoPosts />}
            aside={notesOn}
            opened={seq}
            onOpen={(post) => open(post.seq)}
          />
        </Box>
        <Paper
          key={seq}
          withBorder
          p="sm"
          w="clamp(280px, 35%, 520px)"
          style={{ overflow: 'hidden auto' }}
        >
          {seq === undefined ? <Facets /> : <PostDetail seq={seq} onOpen={open} />}
        </Paper>
      </Flex>
    </Screen>
  );
}
