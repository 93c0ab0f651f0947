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
import FactsScreen from '../facts/FactsScreen.tsx';
import LabelScreen from '../label/LabelScreen.tsx';
import ModelsScreen from '../models/ModelsScreen.tsx';
import OverviewScreen from '../overview/OverviewScreen.tsx';
import PostsScreen from '../posts/PostsScreen.tsx';
import QuestionsScreen from '../questions/QuestionsScreen.tsx';
import ReplayScreen from '../replay/ReplayScreen.tsx';
import ReportScreen from '../report/ReportScreen.tsx';
import SourcesScreen from '../sources/SourcesScreen.tsx';

/** In the order of the work. */
export const SCREENS = {
  Overview: { Icon: LayoutDashboard, Body: OverviewScreen },
  Posts: { Icon: MessagesSquare, Body: PostsScreen },
  Replay: { Icon: History, Body: ReplayScreen },
  Label: { Icon: Tags, Body: LabelScreen },
  Models: { Icon: ChartSpline, Body: ModelsScreen },
  Facts: { Icon: ListChecks, Body: FactsScreen },
  Questions: { Icon: CircleHelp, Body: QuestionsScreen },
  Report: { Icon: FileText, Body: ReportScreen },
  Sources: { Icon: Archive, Body: SourcesScreen },
};

export type ScreenName = keyof typeof SCREENS;
