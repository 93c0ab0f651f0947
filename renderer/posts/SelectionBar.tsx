import type { ReactNode } from 'react';

/** The search bar and the brushable timeline, above every screen. */
export function SelectionBar(): ReactNode {
  return null;
}
