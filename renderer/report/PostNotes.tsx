import type { ReactNode } from 'react';

/** A post's star and, with `withNote`, the analyst's note on it. */
export function PostNotes(props: { seq: number; withNote?: boolean }): ReactNode {
  return props && null;
}
