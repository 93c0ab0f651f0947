import type { Source } from '../../archive/sources.ts';
import type { LogEntry } from '../../case/log.ts';
import { describeTally } from '../../present/archive/tally.ts';
import { countOf, formatNumber, formatTime } from '../../present/format.ts';
import type { Chapter, Part } from './document.ts';
import type { Edition } from './edition.ts';

/** With more sources than this, the register alone says how each was collected. */
const MOST_PROVENANCE_NOTES = 3;

type Fact = [name: string, value: string | null | false];

function sourceParts(source: Source, edition: Edition, zone: string): Part[] {
  const isNamed = !edition.redactor;
  const when = (time: string): string => `${formatTime(Date.parse(time), zone)} ${zone}`;
  const words = (text: string | null): string | null => text && edition.code(text);
  const facts: Fact[] = [
    ['File', `${source.formatTitle}, ${countOf(source.bytes, 'byte')}`],
    ['SHA-256', source.sha256],
    ['Taken from', isNamed && words(source.container)],
    ['Its SHA-256', isNamed && source.containerSha256],
    ['Imported', when(source.imported)],
    ['Withdrawn', source.withdrawn && `${when(source.withdrawn)}; its posts are not counted`],
    ['Counts', describeTally(source)],
    ['Collector', isNamed && words(source.collector)],
    ['Method', words(source.method)],
    ['Query', words(source.query)],
    ['On reading', words(source.notes.join(' '))],
  ];
  const name = isNamed ? `: ${edition.code(source.name)}` : '';
  return [
    { kind: 'heading', text: `Source ${source.id}${name}` },
    { kind: 'facts', facts: facts.filter((fact): fact is [string, string] => Boolean(fact[1])) },
  ];
}

/** How the archive came to be, which a reader should know before any finding. */
export function provenanceNotes(sources: Source[], edition: Edition): Part[] {
  const notes = sources
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ collector, method }) => [!edition.redactor && collector, method].filter(Boolean))
    .filter((given) => given.length > 0)
    .map(
      (given) => `Collection: ${given.map((text) => String(text).replace(/\.$/, '')).join('. ')}.`,
    );
  const distinct = [...new Set(notes)];
  if (distinct.length > MOST_PROVENANCE_NOTES) return [];
  return distinct.map((text) => ({ kind: 'paragraph', tone: 'comment', text: edition.text(text) }));
}

export function custodyChapter(
  sources: Source[],
  edition: Edition,
  zone: string,
  head: LogEntry,
): Chapter {
  const text =
    'Every import, label, search, run and export is in the case’s action log, where each entry’s ' +
    'hash covers all before it. With the case or its bundle, “afterword verify --head HASH” shows ' +
    'that sources, posts and labels are unchanged since import, and that the log still holds the ' +
    'entry below. It cannot show that the posts were authentic when they were imported.';
  const parts: Part[] = [
    ...sources.flatMap((source) => sourceParts(source, edition, zone)),
    { kind: 'heading', text: 'Action log' },
    { kind: 'paragraph', text },
    {
      kind: 'facts',
      facts: [
        [
          'Last entry',
          `${formatNumber(head.id)}, at ${formatTime(Date.parse(head.time), zone)} ${zone}`,
        ],
        ['Head hash', head.hash],
      ],
    },
  ];
  return { title: 'Appendix B. Sources and custody', role: 'appendix', parts };
}
