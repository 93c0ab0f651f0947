import { shippedModel } from '../model/shipped.ts';

/** A shipped model's line in a report's methods. */
export function methodOf(model: string): string {
  const { summary, method, scores } = shippedModel(model).card;
  const measured = scores.map(
    ({ test, measure, value }) => `${measure} ${value.toFixed(2)} (${test})`,
  );
  return `The shipped model "${model}": ${summary} ${method}. Held-out scores: ${measured.join('; ')}.`;
}
