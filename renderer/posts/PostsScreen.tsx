import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function PostsScreen(): ReactNode {
  return <Screen title="Posts">{null}</Screen>;
}
