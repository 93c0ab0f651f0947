import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';

export default function ReportScreen(): ReactNode {
  return <Screen title="Report">{null}</Screen>;
}
