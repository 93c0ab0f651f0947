import type { LogEntry } from '../../case/log.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { countOf, formatNumber, formatTime } from '../../present/format.ts';
import type { Chapter, Part } from './document.ts';
import type { Edition } from './edition.ts';

export async function custodyChapter(
  reader: Reader,
  edition: Edition,
  zone: string,
  head: LogEntry,
): Promise<Chapter> {
  const sources = await reader.all<
    Record<'id' | 'bytes' | 'records', number> & Record<'name' | 'sha256' | 'imported', string>
  >(sql`FROM sources ORDER BY id`);
  const parts = sources.flatMap((source): Part[] => [
    { kind: 'heading', text: `Source ${source.id}${edition.redactor ? '' : `: ${source.name}`}` },
    {
      kind: 'facts',
      facts: [
        ['Size', countOf(source.bytes, 'byte')],
        ['SHA-256', source.sha256],
        ['Imported', `${formatTime(Date.parse(source.imported), zone)} ${zone}`],
        ['Records', formatNumber(source.records)],
      ],
    },
  ]);
  parts.push({ kind: 'facts', facts: [['Head hash', head.hash]] });
  return { title: 'Appendix B. Sources and custody', role: 'appendix', parts };
}
