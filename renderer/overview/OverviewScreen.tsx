import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function OverviewScreen(): ReactNode {
  return <Screen title="Overview">{null}</Screen>;
}
