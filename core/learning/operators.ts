import { type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Operators } from '../search/operator.ts';
import { helpQuery, type Side } from './help.ts';
import { type Classification, classificationOf } from './store/predictions.ts';

const MODEL_AND_LABEL =
  /^(?<model>[^=]+)=(?<label>.+?)(?:(?<sign>[<>]=?)(?<level>[\d.]+)(?<percent>%)?)?$/;

/** Rows with a `choice` and `probabilities` for each post, and the labels that those refer to. */
interface Guesses {
  rows: Sql;
  labels: string[];
}

async function runOf(reader: Reader, model: string): Promise<Classification & { run: number }> {
  const run = await classificationOf(reader, model.toLowerCase());
  if (run) return run;
  throw new Refusal(`No model "${model}" has classified this case. Classify with it first.`);
}

async function predictionsOf(reader: Reader, model: string): Promise<Guesses> {
  const { run, labels } = await runOf(reader, model);
  return { rows: sql`predicted WHERE run = ${run}`, labels };
}

async function heldOutOf(reader: Reader, model: string): Promise<Guesses> {
  const name = model.toLowerCase();
  const own = await reader.first<{ labels: string[] }>(
    sql`SELECT labels FROM models WHERE name = ${name} AND task IS NOT NULL`,
  );
  if (own) return { rows: sql`held_out WHERE model = ${name}`, labels: own.labels };
  throw new Refusal(`No model "${model}" was trained in this case.`);
}

function probabilitySql(place: number, { sign, level, percent }: Record<string, string>): Sql {
  const limit = Number(level) / (percent ? 100 : 1);
  if (!(limit <= 1)) throw new Refusal(`${level} is no probability. Give one from 0 to 1.`);
  const signs: Record<string, Sql> = { '>': sql`>`, '>=': sql`>=`, '<': sql`<`, '<=': sql`<=` };
  return sql`probabilities[${place + 1}] ${signs[sign]} ${limit}::FLOAT`;
}

/** Reads `MODEL=LABEL`, which compares `column`, or `MODEL=LABEL>0.9`, which compares a probability. */
function byLabel(guessesOf: typeof heldOutOf, column: Sql): Operators[string]['toSql'] {
  return async (value, reader) => {
    const parts = MODEL_AND_LABEL.exec(value)?.groups;
    if (!parts) throw new Refusal('Write MODEL=LABEL, or MODEL=LABEL>0.9, after the colon.');
    const { rows, labels } = await guessesOf(reader, parts.model);
    const placeOf = (label: string): number =>
      labels.findIndex((known) => known.toLowerCase() === label.toLowerCase());
    // A label may itself end like a limit, as in "magnitude>5".
    const whole = placeOf(value.slice(parts.model.length + 1));
    const place = whole >= 0 ? whole : placeOf(parts.label);
    if (place < 0) {
      const choices = labels.join(', ');
      throw new Refusal(`"${parts.model}" has no label "${parts.label}". Choose from ${choices}.`);
    }
    const condition = whole >= 0 ? sql`${column} = ${place}` : probabilitySql(place, parts);
    return sql`seq IN (SELECT seq FROM ${rows} AND ${condition})`;
  };
}

function byHelp(side: Side): Operators[string]['toSql'] {
  return async (kind, reader) => {
    // The search imports this file, so it is loaded only once both are ready.
    const { selectionSql } = await import('../search/selection.ts');
    return selectionSql(reader, { query: helpQuery(side, kind) });
  };
}

export const operators: Operators = {
  predicted: {
    example: 'predicted:type=donations',
    help: 'Posts that a model gave a label. Add >0.9 or <0.2 to go by its probability instead.',
    toSql: byLabel(predictionsOf, sql`choice`),
  },
  unfamiliar: {
    example: 'unfamiliar:informative',
    help: 'Posts made mostly of words that a model has never seen.',
    async toSql(model, reader) {
      const { rows } = await predictionsOf(reader, model);
      return sql`seq IN (SELECT seq FROM ${rows} AND unfamiliar)`;
    },
  },
  need: {
    example: 'need:water',
    help: 'Posts that seem to ask for help: any, money, food, water, shelter, medical and so on.',
    toSql: byHelp('need'),
  },
  offer: {
    example: 'offer:shelter',
    help: 'Posts that seem to offer help of that kind, or to report it given.',
    toSql: byHelp('offer'),
  },
  tested: {
    example: 'tested:needs=relevant',
    help: 'Posts that had this label when one of your models was tested on them.',
    toSql: byLabel(heldOutOf, sql`truth`),
  },
  guessed: {
    example: 'guessed:needs=relevant',
    help: 'Posts that one of your models gave this label in its test. It takes >0.9 too.',
    toSql: byLabel(heldOutOf, sql`choice`),
  },
};
