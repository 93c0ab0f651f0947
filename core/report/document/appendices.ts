import { type Reader, sql } from '../../case/sql.ts';
import { TOKENISER_VERSION } from '../../text/tokeniser.ts';
import { version } from '../../installation.ts';
import { countOf } from '../../present/format.ts';
import type { Section } from '../section.ts';
import type { Chapter, Part } from './document.ts';
import type { Edition } from './edition.ts';

const GENERAL_LIMITS = [
  'This report describes an archive, not the event. People who posted are not a sample of the ' +
    'people affected, and the archive holds only what its collector asked for and was given.',
  '“First in this archive” does not mean first anywhere: earlier posts may never have been ' +
    'collected, or may have been deleted.',
  'What posts say is reported as said. Nothing here was checked against other records, unless ' +
    'the analyst says so.',
];

/** Sections that share an analysis often share a sentence, which is printed only once. */
function bySection(sections: Section[], field: 'methods' | 'limits'): [string, string[]][] {
  const seen = new Set<string>();
  return sections.flatMap((section): [string, string[]][] => {
    const fresh = section[field].filter((text) => !seen.has(text));
    for (const text of fresh) seen.add(text);
    return fresh.length > 0 ? [[section.title, fresh]] : [];
  });
}

function asFacts(entries: [string, string[]][], edition: Edition): Part {
  return {
    kind: 'facts',
    facts: entries.map(([title, texts]) => [edition.text(title), edition.text(texts.join(' '))]),
  };
}

export function limitsChapter(sections: Section[], edition: Edition): Chapter {
  const general: Part = { kind: 'list', lines: GENERAL_LIMITS.map((text) => ({ text })) };
  const parts = [general, asFacts(bySection(sections, 'limits'), edition)];
  return { title: 'Limits', role: 'body', parts };
}

/** People's labels are counted apart from what spread from them, and from predictions. */
async function labelsAndPredictions(reader: Reader): Promise<string[]> {
  const tasks = await reader.all<
    Record<'read' | 'spread' | 'imported', number> & { task: string }
  >(sql`
    SELECT task, count(*) FILTER (how IN ('check', 'post')) AS read,
      count(*) FILTER (how IN ('copy', 'thread')) AS spread,
      count(*) FILTER (how = 'import') AS imported
    FROM current_labels SEMI JOIN posts USING (seq) GROUP BY task ORDER BY task`);
  const models = await reader.all<{ model: string; posts: number }>(sql`
    SELECT model, count(*) AS posts FROM predictions SEMI JOIN posts USING (seq)
    GROUP BY model ORDER BY model`);
  const labels = tasks.map(({ task, read, spread, imported }) => {
    const counts = [
      read > 0 && `${countOf(read, 'post')} read and labelled in this case`,
      spread > 0 && `${countOf(spread, 'post')} labelled by way of a copy or a thread`,
      imported > 0 && `${countOf(imported, 'label')} imported from a file`,
    ];
    return `Labels for ${task}: ${counts.filter(Boolean).join('; ')}.`;
  });
  const predicted = models.map(({ model, posts }) => `${model} (${countOf(posts, 'post')})`);
  return [
    ...(labels.length > 0 ? labels : ['No person has labelled a post in this case.']),
    predicted.length > 0
      ? `Predictions, which are a model’s guesses and are stored apart from labels: ${predicted.join(', ')}.`
      : 'No model has scored the posts.',
  ];
}

export async function methodsChapter(
  reader: Reader,
  sections: Section[],
  edition: Edition,
  zone: string,
): Promise<Chapter> {
  const entries: [string, string[]][] = [
    [
      'Software and time',
      [`Afterword ${version}, tokeniser ${TOKENISER_VERSION}. Times are shown in ${zone}.`],
    ],
    ['Labels and predictions', await labelsAndPredictions(reader)],
    ...bySection(sections, 'methods'),
  ];
  return { title: 'Appendix A. Methods', role: 'appendix', parts: [asFacts(entries, edition)] };
}

export function evidenceChapter(entries: string[], edition: Edition): Chapter[] {
  if (entries.length === 0) return [];
  const text =
    'Each bracketed number in the report stands for one of these. A search can be pasted into ' +
    'Afterword with this case open; a record is counted from 1 in its source file.' +
    (edition.redactor ? ' Searches that name an account or a link need the full edition.' : '');
  const parts: Part[] = [
    { kind: 'paragraph', text },
    { kind: 'evidence', entries },
  ];
  return [{ title: 'Appendix C. Evidence', role: 'appendix', parts }];
}
