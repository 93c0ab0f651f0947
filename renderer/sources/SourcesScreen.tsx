import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function SourcesScreen(): ReactNode {
  return <Screen title="Sources">{null}</Screen>;
}
