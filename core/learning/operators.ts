import { type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Operators } from '../search/operator.ts';
import { type Classification, classificationOf } from './store/predictions.ts';

const PREDICTED =
  /^(?<model>[^=]+)=(?<label>.+?)(?:(?<sign>[<>]=?)(?<level>[\d.]+)(?<percent>%)?)?$/;

async function runOf(reader: Reader, model: string): Promise<Classification & { run: number }> {
  const run = await classificationOf(reader, model.toLowerCase());
  if (run) return run;
  throw new Refusal(`No model "${model}" has classified this case. Classify with it first.`);
}

/** The place of a label among a model's, in any letter case. */
export function placeOfLabel(labels: string[], label: string, model: string): number {
  const place = labels.findIndex((known) => known.toLowerCase() === label.toLowerCase());
  if (place >= 0) return place;
  throw new Refusal(`"${model}" has no label "${label}". Choose from ${labels.join(', ')}.`);
}

async function predictedSql(value: string, reader: Reader): Promise<Sql> {
  const parts = PREDICTED.exec(value)?.groups;
  if (!parts) throw new Refusal('Write predicted:MODEL=LABEL, or predicted:MODEL=LABEL>0.9.');
  const { run, labels } = await runOf(reader, parts.model);
  const place = placeOfLabel(labels, parts.label, parts.model);
  const among = (condition: Sql): Sql =>
    sql`seq IN (SELECT seq FROM predicted WHERE run = ${run} AND ${condition})`;
  if (!parts.sign) return among(sql`choice = ${place}`);

  const level = Number(parts.level) / (parts.percent ? 100 : 1);
  if (!(level <= 1)) throw new Refusal(`${parts.level} is no probability. Give one from 0 to 1.`);
  const probability = sql`probabilities[${place + 1}]`;
  const comparisons: Record<string, Sql> = {
    '>': sql`${probability} > ${level}::FLOAT`,
    '>=': sql`${probability} >= ${level}::FLOAT`,
    '<': sql`${probability} < ${level}::FLOAT`,
    '<=': sql`${probability} <= ${level}::FLOAT`,
  };
  return among(comparisons[parts.sign]);
}

export const operators: Operators = {
  predicted: {
    example: 'predicted:type=donations',
    help: 'Posts that a model gave a label. Add >0.9 or <0.2 to go by its probability instead.',
    toSql: predictedSql,
  },
  unfamiliar: {
    example: 'unfamiliar:informative',
    help: 'Posts made mostly of words that a model has never seen.',
    async toSql(model, reader) {
      const { run } = await runOf(reader, model);
      return sql`seq IN (SELECT seq FROM predicted WHERE run = ${run} AND unfamiliar)`;
    },
  },
};
