import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function FactsScreen(): ReactNode {
  return <Screen title="Facts">{null}</Screen>;
}
