import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function LabelScreen(): ReactNode {
  return <Screen title="Label">{null}</Screen>;
}
