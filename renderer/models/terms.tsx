import type { ReactNode } from 'react';
import { Term } from '../components/Term.tsx';

export function BalancedAccuracy(): ReactNode {
  return (
    <Term means="The share of each label’s posts that the model gets right, averaged over the labels. With two labels, guessing scores 50%.">
      balanced accuracy
    </Term>
  );
}

export function CrossValidation(): ReactNode {
  return (
    <Term means="The labelled posts are cut into ten parts. Each part is tested by a model that was trained on the other nine.">
      10-fold cross-validation
    </Term>
  );
}
