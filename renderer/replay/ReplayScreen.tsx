import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function ReplayScreen(): ReactNode {
  return <Screen title="Replay">{null}</Screen>;
}
