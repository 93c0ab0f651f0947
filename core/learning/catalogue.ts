import { type Reader, sql } from '../case/sql.ts';
import { listTasks } from '../labels/definitions.ts';
import type { ModelCard } from './model/card.ts';
import { SHIPPED_MODELS, shippedModel } from './model/shipped.ts';
import { listOwnModels } from './store/own-models.ts';
import { labelsRevision } from './store/training-set.ts';
import { type Training, trainingOf } from './train.ts';

export interface ModelEntry {
  name: string;
  origin: 'shipped' | 'trained' | 'imported';
  labels: string[];
  card: ModelCard;
  /** For a model that was trained in this case. */
  training?: Training & { labelsChanged: boolean };
}

export interface TrainableTask {
  name: string;
  labels: string[];
  posts: number;
  /** The files that hold its labelled posts. */
  sources: string[];
}

export function shippedEntries(): ModelEntry[] {
  return SHIPPED_MODELS.map((name) => {
    const { labels, card } = shippedModel(name);
    return { name, origin: 'shipped', labels, card };
  });
}

/** The case's own models, newest first, and then the shipped ones. */
export async function listModels(reader: Reader): Promise<ModelEntry[]> {
  const own = (await listOwnModels(reader)).map(async (model): Promise<ModelEntry> => {
    const entry = {
      name: model.name,
      labels: model.labels,
      card: JSON.parse(model.card) as ModelCard,
    };
    const training = model.task === null ? undefined : await trainingOf(reader, model.name);
    if (!training) return { ...entry, origin: 'imported' };
    const labelsChanged = training.labelsRevision !== (await labelsRevision(reader, training.task));
    return { ...entry, origin: 'trained', training: { ...training, labelsChanged } };
  });
  return [...(await Promise.all(own)), ...shippedEntries()];
}

/** The tasks that have labelled posts, those with the most first. */
export async function trainableTasks(reader: Reader): Promise<TrainableTask[]> {
  const tasks = await listTasks(reader);
  const used = await reader.all<Omit<TrainableTask, 'labels'>>(sql`
    SELECT task AS name, count(*) AS posts, list_sort(list(DISTINCT sources.name)) AS sources
    FROM current_labels JOIN posts USING (seq) JOIN sources ON sources.id = posts.source
    WHERE how <> 'copy' GROUP BY task ORDER BY posts DESC, task`);
  return used.flatMap((counted) => {
    const task = tasks.find(({ name }) => name === counted.name);
    return task ? [{ ...counted, labels: task.labels.map(({ name }) => name) }] : [];
  });
}
