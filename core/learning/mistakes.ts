import type { Case } from '../case/case.ts';
import { type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { addLabels } from '../labels/store.ts';
import { postsBySeq, type PostView } from '../search/posts.ts';
import { ownModel } from './store/own-models.ts';

/** A labelled post that a model got wrong in its test. */
export interface Mistake {
  post: PostView;
  truth: string;
  guess: string;
  probability: number;
  /** The post's label now, which may have been corrected since. */
  label: string | null;
}

/** The mistakes that the model was surest of. Many of those are slips in the labels. */
export async function surestMistakes(
  reader: Reader,
  name: string,
  limit: number,
): Promise<Mistake[]> {
  const { task, labels } = await ownModel(reader, name);
  const rows = await reader.all<{
    seq: number;
    truth: number;
    choice: number;
    probability: number;
    label: string | null;
  }>(sql`
    SELECT seq, truth, choice, probabilities[choice + 1] AS probability, label
    FROM held_out SEMI JOIN posts USING (seq)
      LEFT JOIN (SELECT seq, label FROM current_labels WHERE task = ${task}) USING (seq)
    WHERE model = ${name} AND truth <> choice ORDER BY probability DESC, seq LIMIT ${limit}`);
  const posts = await postsBySeq(
    reader,
    rows.map(({ seq }) => seq),
  );
  return rows.map(({ truth, choice, probability, label }, at) => ({
    post: posts[at],
    truth: labels[truth],
    guess: labels[choice],
    probability,
    label,
  }));
}

/** Gives a post another label in the task that a model was trained on. */
export async function correctLabel(
  theCase: Case,
  { model, seq, label }: { model: string; seq: number; label: string },
): Promise<void> {
  const { task } = await ownModel(theCase, model);
  if (task === null) throw new Refusal(`"${model}" was imported, so it has no labels here.`);
  if ((await postsBySeq(theCase, [seq])).length === 0) throw new Refusal('There is no such post.');
  await theCase.write('label', { task, seq, label, model }, (transaction) =>
    addLabels(transaction, { task, how: 'post', seqs: [seq], labels: label, model }),
  );
}
