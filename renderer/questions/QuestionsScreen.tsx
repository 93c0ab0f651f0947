import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function QuestionsScreen(): ReactNode {
  return <Screen title="Questions">{null}</Screen>;
}
