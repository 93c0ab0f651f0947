import type { ModelEntry } from '../../core/learning/catalogue.ts';
import type { ModelExplanation } from '../../core/learning/explain.ts';
import type { LabelCounts } from '../../core/learning/store/predictions.ts';
import type { Training } from '../../core/learning/train.ts';
import { countOf, formatNumber, formatPercent } from '../../core/present/format.ts';
import {
  type ExperimentResult,
  formatCell,
  labelTable,
  readCurve,
  type ResultTable,
} from '../../core/present/models/results.ts';
import { aligned } from '../terminal.ts';

export function tableLines({ title, columns, rows }: ResultTable): string[] {
  const cells = [columns, ...rows.map((row) => row.map(formatCell))];
  return ['', title, ...aligned(cells).map((line) => `  ${line}`)];
}

export function describeCounts({ counts, unfamiliar }: LabelCounts): string[] {
  const lines = Object.entries(counts).map(([label, posts]) => `${label}: ${formatNumber(posts)}`);
  if (unfamiliar === 0) return lines;
  return [
    ...lines,
    `Unfamiliar, being mostly in words that the model has not seen: ${formatNumber(unfamiliar)}`,
  ];
}

export function describeTraining({ name, evaluation, curves, notes }: Training): string[] {
  const { labels, metrics, tested, balancedAccuracy, randomCheck } = evaluation;
  const confusion = {
    title: 'Labels (rows) against the model’s guesses (columns)',
    columns: ['', ...labels],
    rows: metrics.confusion.map((counts, k) => [labels[k], ...counts.map(formatNumber)]),
  };
  return [
    `Trained "${name}" and classified the case with it.`,
    `Tested on ${countOf(tested, 'held-out post')}: balanced accuracy ${formatCell(balancedAccuracy)}, macro F1 ${formatCell(metrics.macroF1)}.`,
    ...(randomCheck
      ? [
          `On the ${randomCheck.tested} drawn at random: balanced accuracy ${formatCell(randomCheck.balancedAccuracy)}.`,
        ]
      : []),
    ...curves.slice(0, 1).map(readCurve),
    ...notes,
    ...[labelTable(labels, metrics), confusion].flatMap(tableLines),
  ];
}

export function describeExperiment(result: ExperimentResult & { notes: string[] }): string[] {
  return [result.reading, ...result.notes, ...result.tables.flatMap(tableLines)];
}

export function describeCard({ name, origin, labels, card }: ModelEntry): string[] {
  return [
    `${name} (${origin}): ${card.summary}`,
    `Labels: ${labels.join(', ')}`,
    `Method: ${card.method}`,
    `Languages: ${card.languages}`,
    `Licence: ${card.licence}`,
    ...card.data.map((data) => `Data: ${data}`),
    ...card.scores.map(
      ({ test, measure, value }) => `Score: ${measure} ${value.toFixed(3)} (${test})`,
    ),
    ...card.limits.map((limit) => `Limit: ${limit}`),
  ];
}

export function describeExplanation(explanation: ModelExplanation): string[] {
  const { model, label, probabilities, unfamiliar, words } = explanation;
  const odds = probabilities.map((each) => `${each.label} ${formatPercent(each.probability)}`);
  const effects = words.map(
    ({ word, effect }) => `${word} ${effect > 0 ? '+' : ''}${effect.toFixed(2)}`,
  );
  return [
    `${model}: ${label}${unfamiliar ? ', unfamiliar' : ''} (${odds.join(', ')})`,
    `  ${effects.join(', ')}`,
  ];
}
