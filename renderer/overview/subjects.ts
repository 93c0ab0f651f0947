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
import { showQuestion } from '../questions/tabs.ts';
import { showScreen } from '../shell/view.ts';

/** How one kind of section is shown, and where it is worked on. */
export interface Subject {
  id: string;
  Icon: LucideIcon;
  open: () => void;
}

/** What a review asks first comes first. A section's id is one of these, or starts with one. */
const SUBJECTS: Subject[] = [
  { id: 'first-reports', Icon: Flag, open: () => showScreen('Replay') },
  { id: 'alerts', Icon: BellRing, open: () => showScreen('Replay') },
  { id: 'infobox', Icon: ListChecks, open: () => showScreen('Facts') },
  { id: 'timeline', Icon: Zap, open: () => showScreen('Replay') },
  { id: 'types', Icon: Layers, open: () => showScreen('Models') },
  { id: 'needs', Icon: HandHeart, open: () => showScreen('Models') },
  { id: 'map', Icon: MapPin, open: () => showScreen('Facts') },
  { id: 'claims', Icon: ShieldQuestion, open: () => showQuestion('Claims') },
  { id: 'officials', Icon: Megaphone, open: () => showQuestion('Our accounts') },
  { id: 'periods', Icon: CalendarRange, open: () => showScreen('Label') },
  { id: 'threads', Icon: MessagesSquare, open: () => showScreen('Label') },
  { id: 'topics-labelled', Icon: Tags, open: () => showScreen('Label') },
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
