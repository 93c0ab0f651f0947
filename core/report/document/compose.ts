import { listSources } from '../../archive/sources.ts';
import { listOfficialEntries } from '../../bursts/official/entries.ts';
import type { Case } from '../../case/case.ts';
import type { LogEntry } from '../../case/log.ts';
import { displayZone } from '../../case/settings.ts';
import { sql } from '../../case/sql.ts';
import { countOf, formatTime } from '../../present/format.ts';
import { officialMarkers } from '../../present/replay/official.ts';
import { REDACTION_WARNING } from '../../present/report/redaction.ts';
import type { Draft } from '../draft/draft.ts';
import { SUMMARY } from '../draft/summary.ts';
import { reportTitle } from '../draft/title.ts';
import { evidenceChapter, limitsChapter, methodsChapter } from './appendices.ts';
import { Composer } from './composer.ts';
import { custodyChapter, provenanceNotes } from './custody-chapter.ts';
import type { Chapter, Part, ReportDocument } from './document.ts';
import type { Edition } from './edition.ts';
import { Evidence } from './evidence.ts';

/** Enough of the head hash to tell one state of a case from another. */
const FOOTER_HASH_LENGTH = 16;

async function subtitleOf(theCase: Case, zone: string): Promise<string> {
  const [{ posts, first, last }] = await theCase.all<{
    posts: number;
    first: number | null;
    last: number | null;
  }>(sql`SELECT count(*) AS posts, min(time) AS first, max(time) AS last FROM posts`);
  const subject = `What an archive of ${countOf(posts, 'social media post')} shows`;
  if (first === null || last === null) return subject;
  const days = new Set([first, last].map((time) => formatTime(time, zone, 'day')));
  return `${subject}, ${[...days].join(' to ')}`;
}

function editionNotice({ options }: Edition): Part[] {
  const sentences = [
    options.redact && 'Redacted edition.',
    options.redact && options.quotations && REDACTION_WARNING,
    options.redact && !options.quotations && 'Accounts and post ids are replaced.',
    !options.quotations && 'Quotations are left out.',
  ].filter(Boolean);
  if (sentences.length === 0) return [];
  return [{ kind: 'paragraph', tone: 'notice', text: sentences.join(' ') }];
}

/** One edition of the report. `head` is the log entry up to which it speaks for the case. */
export async function composeReport(
  theCase: Case,
  draft: Draft,
  edition: Edition,
  head: LogEntry,
): Promise<ReportDocument> {
  const zone = await displayZone(theCase);
  const sources = await listSources(theCase, { withdrawn: true });
  const evidence = new Evidence(theCase, edition);
  const official = officialMarkers(await listOfficialEntries(theCase));
  const composer = new Composer(edition, evidence, zone, official);

  const sections = draft.sections.filter(({ edit }) => !edit.dropped);
  const explained = [...sections, ...draft.background];
  const chapters: Chapter[] = [];
  for (const section of sections) {
    const parts = await composer.section(section);
    const role = section.id === SUMMARY ? 'summary' : 'body';
    if (parts.length > 0) chapters.push({ title: edition.text(section.title), role, parts });
  }
  chapters.push(
    limitsChapter(explained, edition),
    await methodsChapter(theCase, explained, edition, zone),
    custodyChapter(sources, edition, zone, head),
    ...evidenceChapter(evidence.entries, edition),
  );

  const drafted = `Drafted with Afterword on ${formatTime(Date.parse(head.time), zone, 'day')}`;
  const byline = `${drafted}. Times are in ${zone}. Bracketed numbers lead to the evidence in Appendix C.`;
  return {
    title: edition.text(await reportTitle(theCase)),
    subtitle: await subtitleOf(theCase, zone),
    opening: [
      { kind: 'paragraph', tone: 'aside', text: byline },
      ...editionNotice(edition),
      ...provenanceNotes(sources, edition),
    ],
    chapters,
    footer: `Times are in ${zone} · Log head ${head.hash.slice(0, FOOTER_HASH_LENGTH)}`,
    zone,
  };
}
