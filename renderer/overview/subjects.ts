import {
  BellRing,
  CalendarRange,
  Flag,
  HandHeart,
  Hash,
  Layers,
  Lightbulb,
  ListChecks,
  type LucideIcon,
  MapPin,
  Megaphone,
  MessagesSquare,
  Radio,
  Repeat2,
  ShieldQuestion,
  Tags,
  Zap,
} from 'lucide-react';
import { showFacts } from '../facts/view.ts';
import { showDesk } from '../label/desk.ts';
import { showModel } from '../models/api.ts';
import { showQuestion } from '../questions/tabs.ts';
import { showReplay } from '../replay/reading.ts';
import { showPosts, showScreen } from '../shell/view.ts';

/** How one kind of section is shown, and where it is worked on. */
export interface Subject {
  id: string;
  Icon: LucideIcon;
  open: () => void;
}

/** What a review asks first comes first. A section's id is one of these, or starts with one. */
const SUBJECTS: Subject[] = [
  { id: 'first-reports', Icon: Flag, open: () => showReplay('Official timeline') },
  { id: 'alerts', Icon: BellRing, open: () => showReplay('Alerts') },
  { id: 'infobox', Icon: ListChecks, open: () => showFacts('figures') },
  { id: 'timeline', Icon: Zap, open: () => showReplay('Alerts', 'everything') },
  { id: 'types', Icon: Layers, open: () => showModel('type') },
  { id: 'needs', Icon: HandHeart, open: () => showPosts({ query: 'need:any OR offer:any' }) },
  { id: 'map', Icon: MapPin, open: () => showFacts('map') },
  { id: 'claims', Icon: ShieldQuestion, open: () => showQuestion('Claims') },
  { id: 'officials', Icon: Megaphone, open: () => showQuestion('Our accounts') },
  { id: 'periods', Icon: CalendarRange, open: () => showDesk('Periods') },
  { id: 'threads', Icon: MessagesSquare, open: () => showDesk('Threads') },
  { id: 'topics-labelled', Icon: Tags, open: () => showDesk('Decisions') },
  { id: 'topics', Icon: Hash, open: () => showQuestion('Topics') },
  { id: 'repeated', Icon: Repeat2, open: () => showQuestion('Claims') },
  { id: 'amplified', Icon: Radio, open: () => showQuestion('Our accounts') },
  { id: '', Icon: Lightbulb, open: () => showScreen('Report') },
];

export function rankOf(sectionId: string): number {
  return SUBJECTS.findIndex(({ id }) => sectionId.startsWith(id));
}

export function subjectOf(sectionId: string): Subject {
  return SUBJECTS[rankOf(sectionId)];
}
