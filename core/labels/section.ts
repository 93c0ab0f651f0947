import type { Reader } from '../case/sql.ts';
import { countOf, formatNumber } from '../present/format.ts';
import { labelledPosts } from '../present/labels/queries.ts';
import { term } from '../present/query.ts';
import type { Block, Section, Statement } from '../report/section.ts';
import { countLabels } from './counts.ts';
import { listTasks } from './definitions.ts';

const LISTED_LABELS = 10;

/** What the tasks that were labelled in this case say, apart from any model's predictions. */
export async function topicSections(reader: Reader): Promise<Section[]> {
  const findings: Statement[] = [];
  const blocks: Block[] = [];
  for (const task of await listTasks(reader)) {
    const counts = (await countLabels(reader, task))
      .filter(({ label, total }) => label !== null && total > 0)
      .sort((a, b) => b.total - a.total);
    if (counts.every(({ imported, total }) => imported === total)) continue;
    const posts = counts.reduce((sum, { total }) => sum + total, 0);
    findings.push({
      text: `The task “${task.name}” has labels for ${countOf(posts, 'post')}, most often “${counts[0].label}” (${formatNumber(counts[0].total)}).`,
      cite: { query: term('label', task.name) },
    });
    blocks.push({
      kind: 'table',
      title: task.question || task.name,
      columns: ['Label', 'Posts', 'Read one by one', 'From a thread or near-copy', 'Imported'],
      rows: counts.slice(0, LISTED_LABELS).map(({ label, total, read, spread, imported }) => ({
        cells: [label ?? '', total, read, spread, imported],
        cite: labelledPosts(task.name, label),
      })),
    });
  }
  if (blocks.length === 0) return [];
  return [
    {
      id: 'topics-labelled',
      title: 'Labelled topics',
      findings: findings.slice(0, 3),
      blocks,
      methods: ['These counts are labels given in this case or imported. None is a prediction.'],
      limits: [
        'Posts are usually offered for labelling because they look relevant, so these counts are not shares of the archive. A label from a thread or a near-copy was given without reading that post.',
      ],
    },
  ];
}
