import type { ReactNode } from 'react';
import type { Selection } from '../../core/present/selection.ts';
import type { Arrangement } from '../../core/present/view.ts';
import type { PostView } from '../../core/search/posts.ts';

interface Props extends Partial<Arrangement> {
  selection: Selection;
  height?: number | string;
  aside?: (post: PostView) => ReactNode;
}

export function PostList(props: Props): ReactNode {
  return props && null;
}
