import {
  Archive,
  ChartSpline,
  CircleHelp,
  FileText,
  History,
  LayoutDashboard,
  ListChecks,
  MessagesSquare,
  Tags,
} from 'lucide-react';
import { lazy } from 'react';

/** In the order of the work. */
export const SCREENS = {
  Overview: { Icon: LayoutDashboard, Body: lazy(() => import('../overview/OverviewScreen.tsx')) },
  Posts: { Icon: MessagesSquare, Body: lazy(() => import('../posts/PostsScreen.tsx')) },
  Replay: { Icon: History, Body: lazy(() => import('../replay/ReplayScreen.tsx')) },
  Label: { Icon: Tags, Body: lazy(() => import('../label/LabelScreen.tsx')) },
  Models: { Icon: ChartSpline, Body: lazy(() => import('../models/ModelsScreen.tsx')) },
  Facts: { Icon: ListChecks, Body: lazy(() => import('../facts/FactsScreen.tsx')) },
  Questions: { Icon: CircleHelp, Body: lazy(() => import('../questions/QuestionsScreen.tsx')) },
  Report: { Icon: FileText, Body: lazy(() => import('../report/ReportScreen.tsx')) },
  Sources: { Icon: Archive, Body: lazy(() => import('../sources/SourcesScreen.tsx')) },
};

export type ScreenName = keyof typeof SCREENS;
