import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Selection } from '../../core/present/selection.ts';
import { showPosts } from '../shell/view.ts';

/** A figure or a name that leads to its posts. */
export function PostsLink({ to, children }: { to: Selection; children: ReactNode }): ReactNode {
  return (
    <Anchor component="button" type="button" inherit ta="left" onClick={() => showPosts(to)}>
      {children}
    </Anchor>
  );
}
