import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function ModelsScreen(): ReactNode {
  return <Screen title="Models">{null}</Screen>;
}
